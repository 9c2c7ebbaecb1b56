const METRES_PER_DEGREE = 111_320;

const HOUSES = [
  { east: 0, width: 14, levels: 4 },
  { east: 18, width: 10, levels: 3 },
  { east: 32, width: 16, levels: 5 },
];

/** An OpenStreetMap extract: three houses on the north side of one street, near the equator. */
export function districtOsm(): string {
  const nodes: string[] = [];
  const nodeAt = (east: number, north: number): number =>
    nodes.push(`<node id="${nodes.length + 1}" lat="${north / METRES_PER_DEGREE}" lon="${east / METRES_PER_DEGREE}"/>`);
  const way = (id: number, refs: number[], tags: Record<string, string | number>): string => {
    const tagList = Object.entries(tags).map(([key, value]) => `<tag k="${key}" v="${value}"/>`);
    return `<way id="${id}">${refs.map((ref) => `<nd ref="${ref}"/>`).join("")}${tagList.join("")}</way>`;
  };
  const houses = HOUSES.map(({ east, width, levels }, i) => {
    const corners = [nodeAt(east, 10), nodeAt(east + width, 10), nodeAt(east + width, 20), nodeAt(east, 20)];
    const address = { "addr:street": "Quay Street", "addr:housenumber": 2 * i + 1 };
    return way(101 + i, [...corners, corners[0]], { building: "apartments", "building:levels": levels, ...address });
  });
  const street = way(201, [nodeAt(-10, 2), nodeAt(60, 2)], { highway: "residential", name: "Quay Street" });
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">', ...nodes, ...houses, street, "</osm>"].join(
    "\n",
  );
}
