import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";
import { defineValueNode, range, dataKey } from "./value-node.ts";

export const fieldValue = defineValueNode({
  type: "fieldValue",
  op: "field",
  title: "Field Value",
  help: "Copies one of the scene's number fields into a data key.",
  keywords: ["attribute", "metadata"],
  parameters: {
    field: text("field", { label: "Field", help: "A placement on which it is missing, or is text, gets no value.", inline: true }),
  },
});
