import { isPortNode } from "../graph/group-body.ts";
import type { CompileContext } from "../nodes/kit/definition.ts";
import { definitionOfType } from "../nodes/registry.ts";
import { quote } from "../text/format.ts";
import { gatherArrivals, inputBehind } from "./arrivals.ts";
import { compareRank, type Instance } from "./instances.ts";
import { type Arrival, type Carried, CYCLE, type Fault, isCarried, type Outcome } from "./outcome.ts";
import type { RuleBuilder } from "./rule-builder.ts";

type Arrivals = Outcome["arrivals"];

/** Stops one node's `compile`. */
class Refusal {
  constructor(readonly fault: Fault) {}
}

/** A node that has nothing to pass on to an output is as good as absent. */
function bypass(instance: Instance, arrivals: Arrivals, faults: readonly Fault[]): Outcome {
  const outputs = new Map<string, Arrival>();
  for (const name of Object.keys(instance.definition.outputs)) {
    const input = inputBehind(instance, name);
    outputs.set(name, (input === undefined ? undefined : arrivals.get(input)?.[0]) ?? "bypassed");
  }
  return { status: "bypassed", faults, arrivals, outputs };
}

function passOn(arrival: Arrival, arrivals: Arrivals): Outcome {
  return {
    status: isCarried(arrival) ? "compiled" : arrival,
    faults: [],
    arrivals,
    outputs: new Map([["out", arrival]]),
  };
}

/** Why a node cannot run though its own wires are sound. An input for several goes on with those that are ready. */
function blockedBy({ definition }: Instance, arrivals: Arrivals): Outcome["status"] | undefined {
  let blocked: Outcome["status"] | undefined;
  for (const [name, arrived] of arrivals) {
    const { optional, many } = definition.inputs[name];
    if (arrived.some(isCarried) || (optional && many)) continue;
    if (arrived.includes("left-out")) return "left-out";
    if (!optional) blocked = "bypassed";
  }
  return blocked;
}

function run(instance: Instance, arrivals: Arrivals, builder: RuleBuilder): Outcome {
  const { definition, id, values } = instance;
  const inputs = Array.from(arrivals, ([name, arrived]) => {
    const carried = arrived.filter(isCarried).sort((a, b) => compareRank(a.origin, b.origin));
    return [name, definition.inputs[name].many ? carried.map(({ value }) => value) : carried[0]?.value];
  });
  const context: CompileContext = {
    id,
    values,
    inputs: Object.fromEntries(inputs),
    emit(part, entry) {
      const message = builder.add(instance, part, entry);
      if (message) throw new Refusal({ code: "repeated", message });
    },
    unfinished(message) {
      throw new Refusal({ code: "unfinished", message });
    },
  };
  try {
    const value = definition.compile?.(context) as Carried["value"];
    const { out } = definition.outputs;
    const outputs = new Map(out && !out.stray ? [["out", { type: out.type, value, origin: instance }]] : []);
    return { status: "compiled", faults: [], arrivals, outputs };
  } catch (error) {
    if (error instanceof Refusal) return { status: "left-out", faults: [error.fault], arrivals };
    throw error;
  }
}

/** What is wrong with a node whatever its wires and values. */
function faultOfKind({ node, scope, failure }: Instance): Fault | undefined {
  if (failure) return { code: "bad-group", message: failure };
  if (isPortNode(node) && !scope.use) return { code: "stray-port", message: "A group's port belongs inside a group." };
  if (node.type === "group" || definitionOfType(node.type)) return undefined;
  const message = `The type ${quote(node.type)} is not known. Update Lamplighter, or bypass or delete the node.`;
  return { code: "unknown-node", message };
}

/** Compiles one instance, once those that it needs have their outcomes. */
export function compileNode(
  instance: Instance,
  outcomes: ReadonlyMap<Instance, Outcome>,
  builder: RuleBuilder,
): Outcome {
  const { node, scope, definition } = instance;
  const { arrivals, faults: wireFaults } = gatherArrivals(instance, outcomes);
  if (instance.bypassed) return bypass(instance, arrivals, wireFaults);
  const kindFault = faultOfKind(instance);
  const faults = kindFault ? [kindFault] : [...wireFaults, ...instance.faults];
  if (faults.length > 0) return { status: "left-out", faults, arrivals };
  if (node.type === "groupInput") {
    const outside = outcomes.get(scope.use as Instance)?.arrivals;
    return outside
      ? passOn(outside.get(node.id)?.[0] ?? "left-out", arrivals)
      : { status: "left-out", faults: [CYCLE], arrivals };
  }
  if (node.type === "groupOutput" || node.type === "reroute")
    return passOn(arrivals.get("in")?.[0] ?? "left-out", arrivals);
  if (!definition.compile) return { status: "compiled", faults, arrivals };
  const blocked = blockedBy(instance, arrivals);
  return blocked ? { status: blocked, faults, arrivals } : run(instance, arrivals, builder);
}
