import Flatbush from "flatbush";
import { groupBy } from "../../collections/group-by.ts";
import { distance, distanceToSegment } from "../../generator/plan-geometry.ts";
import type { Vector2 } from "../../math/transform.ts";
import { faceOneWay, median, type Stack } from "./stacks.ts";

const TOUCHING = 60;
const WIDEST_BAY = 1_000;
const NARROWEST_BAY = 100;
const USUAL_BAY = 300;
/** Without walls, windows belong together if they are at most this many bays apart. */
const REACH_IN_BAYS = 1.5;

class Partition {
  private readonly parents: Uint32Array;

  constructor(count: number) {
    this.parents = Uint32Array.from({ length: count }, (_, i) => i);
  }

  rootOf(item: number): number {
    const { parents } = this;
    let at = item;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  join(a: number, b: number): void {
    this.parents[this.rootOf(a)] = this.rootOf(b);
  }
}

function endsOf({ x, y, normal, halfWidth }: Stack): [Vector2, Vector2] {
  const [dx, dy] = [normal.y * halfWidth, -normal.x * halfWidth];
  return [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y + dy },
  ];
}

function boxOf(stack: Stack, margin: number): [number, number, number, number] {
  const dx = Math.abs(stack.normal.y) * stack.halfWidth + margin;
  const dy = Math.abs(stack.normal.x) * stack.halfWidth + margin;
  return [stack.x - dx, stack.y - dy, stack.x + dx, stack.y + dy];
}

function touch(a: Stack, b: Stack): boolean {
  const reaches = (ends: Vector2[], [from, to]: Vector2[]): boolean =>
    ends.some((end) => distanceToSegment(end, from, to) <= TOUCHING);
  return reaches(endsOf(a), endsOf(b)) || reaches(endsOf(b), endsOf(a));
}

/** Joins each wall to whatever touches it, and gives the stacks that no wall holds. */
function joinWalls(stacks: readonly Stack[], index: Flatbush, partition: Partition): Set<number> {
  const loose = new Set(stacks.keys());
  for (const [i, wall] of stacks.entries()) {
    if (!wall.isWall) continue;
    for (const j of index.search(...boxOf(wall, TOUCHING), (other) => other !== i && touch(wall, stacks[other]))) {
      partition.join(i, j);
      loose.delete(i);
      loose.delete(j);
    }
  }
  return loose;
}

function joinNeighbours(
  stacks: readonly Stack[],
  loose: ReadonlySet<number>,
  index: Flatbush,
  partition: Partition,
): void {
  const bays = new Map<number, number>();
  for (const i of loose) {
    const stack = stacks[i];
    const isBeside = (j: number): boolean =>
      stacks[j].source === stack.source && faceOneWay(stack, stacks[j]) && distance(stack, stacks[j]) > NARROWEST_BAY;
    const [beside] = index.neighbors(stack.x, stack.y, 1, WIDEST_BAY, isBeside);
    if (beside !== undefined) bays.set(i, distance(stack, stacks[beside]));
  }
  const usual = median([...bays.values()]) ?? USUAL_BAY;
  for (const i of loose) {
    const stack = stacks[i];
    // A window whose neighbour is twice as far as usual has none: that one is across a gap.
    const own = bays.get(i) ?? usual;
    const reach = REACH_IN_BAYS * (own > usual && own < 1.75 * usual ? own : usual);
    for (const j of index.search(...boxOf(stack, reach))) if (distance(stack, stacks[j]) <= reach) partition.join(i, j);
  }
}

/** Parts stacks into buildings: by the walls that hold them, or else by the gaps between them. */
export function findBuildings(stacks: readonly Stack[]): Stack[][] {
  if (stacks.length === 0) return [];
  const index = new Flatbush(stacks.length);
  for (const stack of stacks) index.add(...boxOf(stack, 0));
  index.finish();
  const partition = new Partition(stacks.length);
  joinNeighbours(stacks, joinWalls(stacks, index, partition), index, partition);
  return [...groupBy(stacks.keys(), (i) => partition.rootOf(i)).values()].map((members) =>
    members.map((i) => stacks[i]),
  );
}
