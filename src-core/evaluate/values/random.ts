import { PURPOSE } from "../../draw/draw.ts";
import { ranksInDrawOrder } from "../../draw/draw-order.ts";
import { Drawer } from "../../draw/drawer.ts";
import type { ValueOf } from "../../rule/rule.ts";
import { indexOf, type Scene } from "../../scene/scene.ts";
import type { Selection } from "../evaluation.ts";
import { mixer, valuesOf } from "./mix.ts";

/** Where the four kinds get their chance: the contract's `s`, `v` and `n`. */
interface Basis {
  chance(row: number): number;
  value(row: number): number;
  ordinal(row: number, position: number): number;
}

function stableBasis(scene: Scene, { rows, mode }: Selection, seed: number): Basis {
  const chances = new Drawer(scene, mode, PURPOSE.chance, seed);
  const values = new Drawer(scene, mode, PURPOSE.value, seed);
  let ranks: Uint32Array | undefined;
  return {
    chance: (row) => chances.unit(row),
    value: (row) => values.unit(row),
    ordinal: (_, position) => {
      ranks ??= ranksInDrawOrder(rows, values);
      return ranks[position];
    },
  };
}

function frac(x: number): number {
  return x - Math.floor(x);
}

/** The sine hash that a material computes from PerInstanceRandom. */
function materialBasis(scene: Scene, { mode }: Selection, seed: number): Basis {
  const instanceRandom = scene.fields.get("instanceRandom");
  const fallback = new Drawer(scene, mode, PURPOSE.chance, 0);
  const seeded = (row: number): number => {
    const given = instanceRandom?.numberAt(row) ?? Number.NaN;
    return (Number.isNaN(given) ? fallback.unit(row) : given) + seed * 19.193;
  };
  return {
    chance: (row) => frac(Math.sin(seeded(row) * 12.9898 + 78.233) * 43758.5453),
    value: (row) => frac(Math.sin(seeded(row) * 39.3467 + 11.135) * 24634.6345),
    ordinal: (row) => indexOf(scene, row) + Math.abs(seed) * 17,
  };
}

export function randomValues(scene: Scene, input: Selection, entry: ValueOf<"random">): Float64Array {
  const basis = (entry.basis === "stable" ? stableBasis : materialBasis)(scene, input, entry.seed);
  const { count } = entry;
  const mix = mixer(entry);
  const step = (i: number): number => mix(count === 1 ? 0 : i / (count - 1));
  switch (entry.kind) {
    case "continuous":
      return valuesOf(input.rows, (row) => mix(basis.value(row)));
    case "binary":
      return valuesOf(input.rows, (row) => Number(basis.chance(row) < entry.probability));
    case "discrete":
      return valuesOf(input.rows, (row) => step(Math.min(Math.floor(basis.value(row) * count), count - 1)));
    case "balanced":
      return valuesOf(input.rows, (row, position) => step(basis.ordinal(row, position) % count));
  }
}
