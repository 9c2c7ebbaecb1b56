import { distance, nearestOnPath } from "../generator/plan-geometry.ts";
import type { Vector2 } from "../math/transform.ts";

type Path = readonly Vector2[];

interface Extension {
  piece: Path;
  atStart: boolean;
  reversed: boolean;
  cost: number;
}

/** A piece this close beside the path is its other carriageway, or its pavement. */
const ALONGSIDE = 3_000;
/** What a right-angled turn costs, in centimetres of gap: it only decides between pieces that meet at one junction. */
const TURN_COST = 10;

function lengthOf(path: Path): number {
  return path.reduce((sum, point, i) => (i === 0 ? 0 : sum + distance(path[i - 1], point)), 0);
}

function withoutRepeats(path: Path): Vector2[] {
  return path.filter((point, i) => i === 0 || distance(path[i - 1], point) > 0);
}

/** An end of a path, and the point next to it. */
function tipOf(path: Path, atStart: boolean): [Vector2, Vector2] {
  return atStart ? [path[0], path[1]] : [path[path.length - 1], path[path.length - 2]];
}

function nearestExtension(path: Path, pieces: Iterable<Path>): Extension {
  let best: Extension = { piece: path, atStart: false, reversed: false, cost: Infinity };
  for (const piece of pieces) {
    for (const atStart of [false, true]) {
      const [end, before] = tipOf(path, atStart);
      for (const reversed of [false, true]) {
        const [start, next] = tipOf(piece, !reversed);
        const ahead = (end.x - before.x) * (next.x - start.x) + (end.y - before.y) * (next.y - start.y);
        const cost = distance(end, start) + TURN_COST * (1 - ahead / distance(end, before) / distance(start, next));
        if (!(cost >= best.cost)) best = { piece, atStart, reversed, cost };
      }
    }
  }
  return best;
}

/** False for a branch off the path's middle, and for a piece that runs back beside it. */
function continues(path: Path, end: Vector2, piece: Path): boolean {
  const offPath = (point: Vector2): number => distance(point, nearestOnPath(point, path));
  if (offPath(piece[0]) < 0.7 * distance(piece[0], end)) return false;
  const [a, b] = piece.slice((piece.length >> 1) - 1);
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const closesLoop = distance(piece[piece.length - 1], end === path[0] ? path[path.length - 1] : path[0]) === 0;
  return offPath(middle) > Math.min(ALONGSIDE, 0.5 * distance(middle, end) * Number(!closesLoop));
}

/**
 * Joins a street's pieces into one path, which runs the way of the longest and bridges gaps.
 * The path is empty if no piece has a length.
 */
export function joinPaths(paths: readonly Path[]): { path: Vector2[]; leftOut: number } {
  const measured = paths.map(withoutRepeats).map((piece) => ({ piece, length: lengthOf(piece) }));
  const [longest = [], ...others] = measured
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length)
    .map(({ piece }) => piece);
  const pieces = new Set<Path>(others);
  let path = longest;
  let leftOut = 0;
  while (pieces.size > 0) {
    const { piece, atStart, reversed } = nearestExtension(path, pieces);
    pieces.delete(piece);
    const outward = reversed ? piece.toReversed() : piece;
    if (!continues(path, tipOf(path, atStart)[0], outward)) leftOut++;
    else path = withoutRepeats(atStart ? [...outward.toReversed(), ...path] : [...path, ...outward]);
  }
  return { path, leftOut };
}
