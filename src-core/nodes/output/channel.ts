import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";

export const channel = count({
  label: "Channel",
  help: "The index in the per-instance custom data. Only one node may write a channel of a source.",
  default: 0,
  max: 255,
  inline: true,
});
