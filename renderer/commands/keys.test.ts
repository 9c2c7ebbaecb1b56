import { describe, expect, it } from "vitest";
import { matchesKeys } from "./keys.ts";

const press = (key, code, held = {}) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...held,
});
const ctrl = { ctrlKey: true };
const ctrlShift = { ctrlKey: true, shiftKey: true };
const matching = (event, onMac = false) =>
  ["Mod+Z", "Mod+Y", "Mod+Shift+Z", "Mod+W", "Mod+1", "F", "?", "F2", "Delete", "Space", "Mod++"].filter((keys) =>
    matchesKeys(keys, event, onMac),
  );

describe("matchesKeys", () => {
  it.each([
    ["English", press("z", "KeyZ", ctrl), "Mod+Z"],
    ["Caps Lock", press("Z", "KeyZ", ctrl), "Mod+Z"],
    ["Russian", press("я", "KeyZ", ctrl), "Mod+Z"],
    ["Russian, with Shift", press("Я", "KeyZ", ctrlShift), "Mod+Shift+Z"],
    ["Arabic", press("ئ", "KeyZ", ctrl), "Mod+Z"],
    ["Arabic, with Shift", press("~", "KeyZ", ctrlShift), "Mod+Shift+Z"],
    ["German Z", press("z", "KeyY", ctrl), "Mod+Z"],
    ["German Y", press("y", "KeyZ", ctrl), "Mod+Y"],
    ["French Z", press("z", "KeyW", ctrl), "Mod+Z"],
    ["French digit", press("&", "Digit1", ctrl), "Mod+1"],
    ["Russian letter alone", press("а", "KeyF"), "F"],
    ["German question mark", press("?", "Minus", { shiftKey: true }), "?"],
    ["Russian question mark", press("?", "Digit7", { shiftKey: true }), "?"],
    ["plus", press("+", "Equal", ctrlShift), "Mod++"],
    ["function key", press("F2", "F2"), "F2"],
    ["space", press(" ", "Space"), "Space"],
  ])("reads %s as one command", (_, event, keys) => {
    expect(matching(event)).toEqual([keys]);
  });

  it("needs exactly the modifiers named", () => {
    expect(matching(press("z", "KeyZ"))).toEqual([]);
    expect(matching(press("Delete", "Delete", ctrl))).toEqual([]);
    // AltGr arrives as Ctrl and Alt, and types a letter.
    expect(matching(press("ż", "KeyZ", { ctrlKey: true, altKey: true }))).toEqual([]);
  });

  it("takes ⌘ for Mod on a Mac, and Ctrl elsewhere", () => {
    expect(matching(press("z", "KeyZ", { metaKey: true }), true)).toEqual(["Mod+Z"]);
    expect(matching(press("z", "KeyZ", ctrl), true)).toEqual([]);
    expect(matching(press("z", "KeyZ", { metaKey: true }))).toEqual([]);
  });
});
