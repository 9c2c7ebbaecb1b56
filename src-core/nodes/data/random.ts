import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";
import { defineValueNode, range, dataKey } from "./value-node.ts";

export const random = defineValueNode({
  type: "random",
  op: "random",
  title: "Random",
  help: "Gives each placement a random number that stays the same from run to run.",
  keywords: ["value", "noise", "variation", "room", "balanced"],
  parameters: {
    kind: choice(
      { continuous: "Continuous", binary: "Binary", discrete: "Discrete", balanced: "Balanced" },
      {
        label: "Kind",
        help: "Continuous is any number in the range, and binary is 0 or 1. Discrete draws one of some even steps; balanced deals the steps out equally.",
        default: "continuous",
        inline: true,
      },
    ),
    ...range({ shown: ({ kind }) => kind !== "binary" }),
    probability: fraction({
      label: "Probability", help: "The chance of a 1.", default: 0.5, inline: true, shown: ({ kind }) => kind === "binary" }),
    count: count({
      label: "Steps", help: "How many different values there are, from Min to Max.", min: 1, default: 7, inline: true,
      shown: ({ kind }) => kind === "discrete" || kind === "balanced" }),
    seed: seed("Another seed gives other numbers."),
    basis: choice(
      { stable: "Stable key", material: "Material" },
      { label: "Basis", help: "Stable values survive a rebuild. Material repeats a shader's sums, and a rebuild may change it.", default: "stable" },
    ),
  },
});
