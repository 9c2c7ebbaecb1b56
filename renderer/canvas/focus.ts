import type { FocusEvent, KeyboardEvent } from "react";
import { runCommand } from "../commands/table.ts";
import { soleNode } from "./current.ts";
import { elementIdOf } from "./parts/node-element.ts";
import { focusCanvas, showNode, view } from "./view.ts";

const FIELDS = ":is(input, textarea, button, [tabindex]):not(:disabled, [tabindex='-1'])";

/** Tab opens the search for someone who came with the pointer, and moves on for someone who came with Tab. */
let tabSearches = false;

export function letTabSearch(): void {
  tabSearches = true;
}

export function letTabLeave(): void {
  tabSearches = false;
}

function fieldsOf(node: Element | null): HTMLElement[] {
  return [...(node?.querySelectorAll<HTMLElement>(FIELDS) ?? [])];
}

/** Moves the focus to the selected node's first value. */
export function editValues(): void {
  const node = soleNode();
  if (!node) return;
  const focusFirst = (): void =>
    fieldsOf(document.getElementById(elementIdOf(node.id)))[0]?.focus({ preventScroll: true });
  showNode(node.id);
  focusFirst();
  // From far away the fields are drawn only once the view has come closer.
  if (document.activeElement === view.element) requestAnimationFrame(focusFirst);
}

/** The canvas is one stop for Tab, however many nodes it has: this passes over their fields. */
function skipNodes(): void {
  view.element?.querySelector<HTMLElement>(".canvas-end")?.focus({ preventScroll: true });
}

/** Shift+Tab from beyond the canvas passes over the fields too. */
export function onEndFocused({ relatedTarget }: FocusEvent): void {
  if (relatedTarget !== view.element) focusCanvas();
}

function search(event: Pick<Event, "preventDefault">): void {
  event.preventDefault();
  void runCommand("graph.add");
}

function onKeyInNode(event: KeyboardEvent, node: Element): void {
  const fields = fieldsOf(node);
  const leaves = event.key === "Tab" && event.target === (event.shiftKey ? fields[0] : fields.at(-1));
  if (!leaves && event.key !== "Escape") return;
  event.preventDefault();
  letTabLeave();
  focusCanvas();
}

export function onCanvasKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const node = target.closest("[data-node-id]");
  if (event.defaultPrevented) return;
  if (node) onKeyInNode(event, node);
  if (target !== view.element || event.key !== "Tab" || event.shiftKey || event.ctrlKey || event.altKey) return;
  if (tabSearches) search(event);
  else skipNodes();
}

/** Watches keys pressed elsewhere: Tab or F6 there means that the keyboard is in use. */
export function onKeyElsewhere(event: globalThis.KeyboardEvent): void {
  if (event.target === document.body && event.key === "Tab" && !event.shiftKey && view.pointer && tabSearches) {
    search(event);
  } else if (event.key === "F6" || (event.key === "Tab" && event.target !== view.element)) {
    letTabLeave();
  }
}
