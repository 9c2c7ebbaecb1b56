import { expect, test } from "vitest";
import { menuTemplate, shapeOf } from "./menu-template.ts";

const fileMenu = (command: object) => [{ label: "File", items: [{ id: "a", label: "R&D.graph.json", ...command }] }];

test("a menu shows a name as it is, and leaves the keys to the page", () => {
  expect(menuTemplate(fileMenu({ accelerator: "F" }), () => undefined)).toMatchObject([
    { submenu: [{ label: "R&&D.graph.json", accelerator: "F", registerAccelerator: false }] },
  ]);
});

test("a menu is built again for a new label, but not for a new state", () => {
  const shape = shapeOf(fileMenu({ enabled: true, checked: true }));
  expect(shapeOf(fileMenu({ enabled: false, checked: false }))).toBe(shape);
  expect(shapeOf(fileMenu({ enabled: true, checked: true, label: "Other" }))).not.toBe(shape);
});
