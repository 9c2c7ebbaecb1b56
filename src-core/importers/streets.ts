import type { Vector2 } from "../math/transform.ts";
import type { Scene } from "../scene/scene.ts";
import { counted, quoteList } from "../text/format.ts";
import { compareNatural } from "../text/order.ts";
import type { Job } from "./job.ts";
import { joinPaths } from "./join-paths.ts";

export interface StreetPiece {
  name: string;
  path: Vector2[];
}

/** One street for each name. */
export function joinStreets(pieces: readonly StreetPiece[], job: Job): Scene["streets"] {
  const pathsOf = new Map<string, Vector2[][]>();
  for (const { name, path } of pieces) if (!pathsOf.get(name)?.push(path)) pathsOf.set(name, [path]);
  const joined = [...pathsOf].map(([name, paths]) => ({ name, ...joinPaths(paths) }));
  joined.sort((a, b) => compareNatural(a.name, b.name));
  const branched = joined.filter(({ leftOut }) => leftOut > 0).map(({ name }) => name);
  if (branched.length > 0) {
    job.warn(
      `Branches or second carriageways were left out of ${counted(branched.length, "street")}: ${quoteList(branched)}.`,
    );
  }
  const flat = joined.filter(({ path }) => path.length === 0).map(({ name }) => name);
  if (flat.length > 0)
    job.warn(`Skipped ${counted(flat.length, "street")} with no length in plan: ${quoteList(flat)}.`);
  return joined.filter(({ path }) => path.length > 0).map(({ name, path }) => ({ name, path }));
}
