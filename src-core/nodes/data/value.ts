import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";
import { defineValueNode, range, dataKey } from "./value-node.ts";

export const value = defineValueNode({
  type: "value",
  op: "constant",
  title: "Value",
  help: "Gives every placement of a selection the same number, under a data key.",
  keywords: ["constant", "scalar", "set"],
  parameters: {
    value: number({ label: "Value", help: "The number.", default: 1, step: 0.01, inline: true }),
  },
});
