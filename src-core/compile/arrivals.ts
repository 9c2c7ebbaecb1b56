import { PORT_TYPES, type Port } from "../nodes/kit/port.ts";
import { type Feed, feedsOf } from "./feeds.ts";
import type { Instance } from "./instances.ts";
import type { Arrival, Fault, Outcome } from "./outcome.ts";

type Outcomes = ReadonlyMap<Instance, Outcome>;

/** Faults that the editor would not draw, but a merge, a changed group file or a text editor can leave. */
function faultOfFeed(feed: Feed, input: Port, outcomes: Outcomes): Fault | undefined {
  const giver = outcomes.get(feed.from);
  if (!giver) return { code: "cycle", message: "It is part of a cycle. Remove one of the cycle's wires." };
  if (input.stray) return { code: "wrong-wire", message: `It has no input ${input.label}. Remove that wire.` };
  if (feed.port.stray) {
    if (giver.status !== "compiled") return undefined;
    return { code: "wrong-wire", message: `The output that feeds ${input.label} is gone. Remove that wire.` };
  }
  if (feed.port.type === input.type) return undefined;
  const [needed, given] = [input, feed.port].map(({ type }) => PORT_TYPES[type].noun);
  return { code: "wrong-wire", message: `${input.label} needs ${needed}, but is given ${given}. Remove that wire.` };
}

function arrivalOf({ from, output }: Feed, outcomes: Outcomes): Arrival {
  const giver = outcomes.get(from);
  return giver?.outputs?.get(output) ?? (giver?.status === "bypassed" ? "bypassed" : "left-out");
}

/** What reaches each of an instance's inputs, and what is wrong with its wires. */
export function gatherArrivals(instance: Instance, outcomes: Outcomes): Pick<Outcome, "arrivals" | "faults"> {
  const feeds = feedsOf(instance);
  const arrivals = new Map<string, Arrival[]>();
  const faults: Fault[] = [];
  for (const [name, port] of Object.entries(instance.definition.inputs)) {
    const wired = feeds.filter(({ input }) => input === name);
    let fault = wired.map((feed) => faultOfFeed(feed, port, outcomes)).find(Boolean);
    if (wired.length === 0 && !port.optional) {
      fault = { code: "unfinished", message: `Wire ${PORT_TYPES[port.type].noun} into ${port.label}.` };
    } else if (wired.length > 1 && !port.many) {
      fault ??= {
        code: "wrong-wire",
        message: `${port.label} takes one wire, and has ${wired.length}. Remove all but one.`,
      };
    }
    if (fault) faults.push(fault);
    arrivals.set(name, fault ? ["left-out"] : wired.map((feed) => arrivalOf(feed, outcomes)));
  }
  return { arrivals, faults };
}
