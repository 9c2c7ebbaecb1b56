import type { Chooser } from "./chooser.ts";
import {
  ASSETS,
  DATA_KEYS,
  GROUPS,
  NUMBERS,
  randomHandle,
  randomPath,
  randomPoint,
  randomTransform,
  SOURCE_PATTERNS,
  STREETS,
} from "./random-scene.ts";

const seedOf = (c: Chooser) => c.pick([0, 1, 7, -1, -(2 ** 31), 2 ** 31 - 1]);

function randomSelection(c: Chooser, scene, index: number) {
  const id = `s${index}`;
  if (index === 0 || c.chance(0.2)) {
    return { id, op: "source", source: c.pick(SOURCE_PATTERNS), mode: c.maybe(0.3, "instanceOrder") };
  }
  const earlier = () => `s${c.int(0, index - 1)}`;
  const condition = () => ({
    field: c.pick(["any", "any", "floor", "group", "absent"]),
    values: c.some(c.pick([0, 0.5]), [...NUMBERS.map(String), "1", "3.0", "", ...GROUPS]),
    min: c.maybe(0.3, c.int(-3, 2)),
    max: c.maybe(0.3, c.int(1, 3)),
  });
  const line = () => c.list(0, 5, () => c.pick(["#", "#", ".", "é", "🏮"])).join("");
  const operation = c.pick([
    () => ({ op: "filter", where: c.list(0, 2, condition) }),
    () => ({ op: "probability", probability: c.pick([0, 1, 0.5, 0.8]), seed: seedOf(c) }),
    () => ({ op: "cap", limit: c.pick([0, 1, 5, 17, 2 ** 40]), seed: seedOf(c) }),
    () => ({
      op: "near",
      location: randomPoint(c),
      radius: c.maybe(0.6, c.pick([0, 100, 200, 299.996, 500])),
      limit: c.maybe(0.7, c.int(0, 20)),
    }),
    () => ({ op: "pick", keys: c.list(0, 6, () => randomHandle(c, scene).placement) }),
    () => ({ op: "pattern", rows: c.list(0, 4, line), floor: c.pick([0, 1, -1, 0.5]), column: c.int(-1, 1) }),
    () => ({ op: "union", other: earlier() }),
    () => ({ op: "subtract", other: earlier() }),
  ]);
  return { id, input: earlier(), ...operation() };
}

function randomObject(c: Chooser) {
  return {
    type: c.pick(["rectLight", "pointLight", "spotLight", "blueprint", "niagara"]),
    socket: c.maybe(0.6, c.pick(["Light", "Light", "light", ""])),
    offset: c.maybe(0.6, randomTransform(c)),
    inheritSourceScale: c.chance(0.5),
    asset: c.maybe(0.9, c.pick([...ASSETS, ...ASSETS, "Game/Lamp", ""])),
    parameters: c.some(0.4, DATA_KEYS).map((key) => ({ name: `of ${key}`, key })),
  };
}

function randomValue(c: Chooser) {
  const range = () => ({ min: c.maybe(0.5, c.real(-4, 4)), max: c.maybe(0.5, c.real(-4, 4)), seed: seedOf(c) });
  const random = () => ({
    op: "random",
    kind: c.pick(["continuous", "binary", "discrete", "balanced"]),
    basis: c.pick(["stable", "material"]),
    count: c.pick([1, 2, 7]),
    probability: c.real(0, 1),
    ...range(),
  });
  const address = () => ({
    op: "address",
    segment: c.pick(["building", "entrance", "apartment"]),
    digits: c.int(0, 3),
  });
  const hours = () => [...c.some(0.4, [0, 6, 19.5, 23.99]), 12].sort((a, b) => a - b);
  return c.pick([
    () => ({ op: "constant", value: c.pick(NUMBERS) }),
    () => ({ op: "field", field: c.pick(["any", "floor", "absent"]) }),
    () => ({
      op: "curve",
      points: hours().map((hour) => ({ hour, value: c.real(-2, 2) })),
      jitter: c.pick([0, 2, 30, -1]),
      seed: seedOf(c),
    }),
    () => ({ op: "flicker", rate: c.pick([0, 2, 12.5, -3]), ...range() }),
    ...[random, random, address, address],
  ])();
}

function randomSequence(c: Chooser, scene, id: string) {
  const anchor = (i: number) => ({ id: `${id}.${i}`, ...randomHandle(c, scene), address: `book${c.int(0, 4)}` });
  return {
    order: c.pick(["natural", "field", "street", "street"]),
    orderField: c.maybe(0.2, "floor"),
    street: c.maybe(0.25, c.pick(STREETS)),
    side: c.pick(["both", "left", "right", "horseshoe"]),
    reverse: c.chance(0.3),
    districtField: c.maybe(0.4, "district"),
    districtOffset: c.pick([0, 100, -3]),
    step: c.pick([1, 2, -1, -3]),
    start: c.maybe(0.5, c.pick([1, 12, 998, 0])),
    skip: c.some(0.3, [2, 3, 11, 13, 14, 0]),
    digits: c.int(0, 4),
    anchors: c.list(0, 4, anchor),
  };
}

function randomBookEntry(c: Chooser, index: number) {
  const [code, value] = c.pick([
    ["12", 12],
    ["012", 12],
    ["12a", 12],
    ["3", 3],
    ["", 5],
    ["0", 0],
    ["7½", 7.5],
  ]);
  const segments = [{ type: "street", code: "High", value: 1 }, ...c.some(0.9, [{ type: "building", code, value }])];
  return { id: `book${index}`, segments };
}

export function randomRule(c: Chooser, scene) {
  const selections = c.list(1, 9, (index) => randomSelection(c, scene, index));
  const entry = (id: string) => ({ id, input: c.chance(0.4) ? "s0" : c.pick(selections).id });
  const keyed = () => ({ key: c.pick(DATA_KEYS), value: c.real(-9, 9) });
  const objects = c.list(0, 3, (i) => ({ ...entry(`o${i}`), ...randomObject(c) }));
  const mask = (i: number) => ({ id: `m${i}`, objects: c.list(1, 2, () => c.pick(objects).id), channel: c.int(0, 6) });
  const binding = (i: number) => ({ id: `b${i}`, source: c.pick(SOURCE_PATTERNS), ...keyed(), channel: c.int(0, 6) });
  return {
    format: "lamplighter.rule",
    version: 1,
    selections,
    objects,
    masks: objects.length > 0 ? c.list(0, 2, mask) : [],
    authored: c.list(0, 3, (i) => ({ id: `a${i}`, ...randomHandle(c, scene), ...keyed() })),
    values: c.list(0, 5, (i) => ({ ...entry(`v${i}`), key: c.pick(DATA_KEYS), ...randomValue(c) })),
    defaults: c.list(0, 3, keyed),
    bindings: c.list(1, 4, binding),
    groupField: c.maybe(0.15, "any"),
    addressBook: c.list(3, 4, (index) => randomBookEntry(c, index)),
    streets: c.some(0.25, STREETS).map((name) => ({ id: `street ${name}`, name, path: randomPath(c) })),
    merges: c.list(0, 3, (i) => ({ id: `g${i}`, groups: c.some(0.2, GROUPS) })),
    sequences: c.list(0, 3, (i) => ({ ...entry(`q${i}`), ...randomSequence(c, scene, `q${i}`) })),
    entrances: c.maybe(0.7, { ...entry("entrances"), ties: c.pick(["error", "key"]) }),
    apartments: c.maybe(0.7, { id: "apartments", doorSource: c.maybe(0.5, c.pick(SOURCE_PATTERNS)) }),
  };
}
