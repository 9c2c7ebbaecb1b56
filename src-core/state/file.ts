import type { Input } from "../input/decode.ts";
import { checkDocument, checkHeader } from "../input/document.ts";
import { parseJson, refuseLoneSurrogates } from "../input/json.ts";
import { type State, stateSchema } from "./state.ts";

export function checkState(value: unknown, file: string): State {
  checkHeader(value, file, "lamplighter.state");
  refuseLoneSurrogates(value, file);
  return checkDocument(value, file, stateSchema);
}

export function readState(input: Input, file: string): State {
  return checkState(parseJson(input, file), file);
}

export function stateText(state: State): string {
  return `${JSON.stringify(stateSchema.parse(state), null, 2)}\n`;
}
