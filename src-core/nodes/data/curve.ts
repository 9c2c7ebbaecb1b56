import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";
import { defineValueNode, range, dataKey } from "./value-node.ts";
import { curvePoints } from "../../rule/rule.ts";

export const curve = defineValueNode({
  type: "curve",
  op: "curve",
  title: "Curve",
  help: "Gives a value that follows the time of day.",
  keywords: ["value", "time", "hour", "day", "night", "schedule"],
  parameters: {
    points: parameter("curve", curvePoints, {
      label: "Curve",
      help: "The value at each hour. It runs straight between points, and wraps round midnight.",
      default: [{ hour: 1, value: 0 }, { hour: 17, value: 0 }, { hour: 19, value: 1 }, { hour: 23, value: 1 }],
      inline: true,
    }),
    jitter: number({
      label: "Jitter", help: "Delays each placement by up to this long, so that they do not all change at once.", unit: "h", default: 0, step: 0.05, inline: true }),
    seed: seed("Another seed gives other delays."),
  },
});
