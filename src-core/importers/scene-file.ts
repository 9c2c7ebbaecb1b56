import { InputError } from "../input/input-error.ts";
import { LIMITS } from "../input/limits.ts";
import type { Scene } from "../scene/scene.ts";
import { sceneChunks } from "../scene/write.ts";
import { counted } from "../text/format.ts";

/** A scene's file, piece by piece. It stops at a size that could not be read again. */
export function* sceneText(scene: Scene, file: string): Generator<string> {
  const encoder = new TextEncoder();
  let total = 0;
  for (const chunk of sceneChunks(scene)) {
    total += encoder.encode(chunk).length;
    if (total > LIMITS.fileBytes) {
      const reason = `the scene would pass ${LIMITS.fileBytes / 1e6} MB, the limit for a file. Split it, or export fewer attributes`;
      throw new InputError(file, "", reason);
    }
    yield chunk;
  }
}

/** `1,061 placements in 5 sources, and 1 street`. */
export function describeScene({ rowCount, sources, streets }: Scene): string {
  const placements = `${counted(rowCount, "placement")} in ${counted(sources.length, "source")}`;
  return streets.length > 0 ? `${placements}, and ${counted(streets.length, "street")}` : placements;
}
