import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";
import { defineValueNode, range, dataKey } from "./value-node.ts";

export const flicker = defineValueNode({
  type: "flicker",
  op: "flicker",
  title: "Flicker",
  help: "Gives a value that jumps at random as the seconds pass.",
  keywords: ["value", "blink", "broken", "television", "time"],
  parameters: {
    rate: number({ label: "Rate", help: "How many times a second it jumps.", unit: "Hz", default: 8, step: 0.1, inline: true }),
    ...range(),
    seed: seed("Another seed flickers differently."),
  },
});
