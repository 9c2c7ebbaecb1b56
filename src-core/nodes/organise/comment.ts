import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";
import type { NodeDefinition } from "../kit/definition.ts";

export const comment: NodeDefinition = {
  type: "comment",
  title: "Comment",
  category: "Organise",
  help: "A frame with a note. It is not exported.",
  keywords: ["frame", "note", "box"],
  inputs: {},
  outputs: {},
  parameters: { text: text("note", { label: "Note", help: "What the framed nodes are for.", default: "" }) },
};
