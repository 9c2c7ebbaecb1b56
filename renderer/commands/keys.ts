/** The part of a `KeyboardEvent` that decides which keys it is. */
type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

const ON_MAC = globalThis.navigator?.platform.startsWith("Mac") ?? false;

const PUNCTUATION_BY_CODE = new Map([
  ["Slash", "/"],
  ["Comma", ","],
  ["Period", "."],
  ["Minus", "-"],
  ["Equal", "="],
  ["BracketLeft", "["],
  ["BracketRight", "]"],
]);

/**
 * A Latin letter goes by what is printed on its key, since Z and Y change places on a German keyboard. Any other
 * script goes by where the key sits, as do digits, which need Shift on a French one.
 */
function nameOf({ key, code }: KeyPress): string {
  if (key === " ") return "space";
  if (code.startsWith("Digit") && !/^[?/=+-]$/.test(key)) return code.slice(-1);
  if (/^[!-~]+$/.test(key) && key !== "Dead" && key !== "Process") return key.toLowerCase();
  if (code.startsWith("Key")) return code.slice(-1).toLowerCase();
  return PUNCTUATION_BY_CODE.get(code) ?? key;
}

/** With Shift held, an Arabic layout gives ASCII signs on its letter keys (`~` on Z); Dvorak has them there too. */
function namesOf(press: KeyPress): string[] {
  const name = nameOf(press);
  const isSignOnLetterKey = press.shiftKey && press.code.startsWith("Key") && !/^[a-z]$/.test(name);
  return isSignOnLetterKey ? [name, press.code.slice(-1).toLowerCase()] : [name];
}

function partsOf(keys: string): { modifiers: string[]; name: string } {
  const modifiers = keys.split(/\+(?!$)/);
  return { name: modifiers.pop() ?? "", modifiers };
}

export function matchesKeys(keys: string, press: KeyPress, onMac = ON_MAC): boolean {
  const { modifiers, name } = partsOf(keys);
  const [mod, other] = onMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  // Whether a sign needs Shift depends on the layout.
  const isSign = /^[^a-z0-9]$/i.test(name);
  return (
    !other &&
    mod === modifiers.includes("Mod") &&
    press.altKey === modifiers.includes("Alt") &&
    (press.shiftKey === modifiers.includes("Shift") || (isSign && press.shiftKey)) &&
    namesOf(press).includes(name.toLowerCase())
  );
}

const LABELS = new Map([
  ["Mod", ON_MAC ? "⌘" : "Ctrl"],
  ["Alt", ON_MAC ? "⌥" : "Alt"],
  ["Shift", ON_MAC ? "⇧" : "Shift"],
  ["Escape", "Esc"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
]);

/** `Ctrl+Shift+S`, or `⌘⇧S` on a Mac. */
export function keysLabel(keys: string): string {
  const { modifiers, name } = partsOf(keys);
  return [...modifiers, name].map((part) => LABELS.get(part) ?? part).join(ON_MAC ? "" : "+");
}
