import { expect, it } from "vitest";
import { menusOf } from "./menus.ts";

const command = (id, menu, more = {}) => ({ id, title: id, menu, run() {}, ...more });

it("sorts sections, gathers submenus, and leaves out empty menus and commands that have none", () => {
  const menus = menusOf([
    command("save", { name: "File", section: 30 }, { keys: ["Mod+S"], enabled: () => false }),
    command("first", { name: "File", section: 10, submenu: "Recent" }),
    command("hidden", undefined),
    command("second", { name: "File", section: 10, submenu: "Recent" }),
  ]);
  expect(menus).toMatchObject([
    {
      label: "File",
      items: [
        { label: "Recent", items: [{ id: "first" }, { id: "second" }] },
        "separator",
        { id: "save", accelerator: "CmdOrCtrl+S", enabled: false },
      ],
    },
  ]);
});
