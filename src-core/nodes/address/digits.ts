import { defineNode } from "../kit/definition.ts";
import { choice, count, fraction, number, optional, parameter, seed, text, toggle } from "../kit/parameters.ts";
import { selectionIn, selectionOut } from "../kit/port.ts";
import { fedByInput, withOp } from "../kit/rebuild.ts";
import { z } from "zod";
import type { Parameter } from "../kit/parameter.ts";

export function digits(help: string): Parameter<number> {
  return count({ label: "Digits", help, default: 3, max: 64 });
}
