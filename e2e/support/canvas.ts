import { expect, type Locator, type Page } from "@playwright/test";

/** A node's id, as `add` gives it, or its title if only one node has that. */
type NodeRef = string;

interface Point {
  x: number;
  y: number;
}

export async function centre(locator: Locator): Promise<Point> {
  const box = await locator.evaluate((element) => element.getBoundingClientRect().toJSON());
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Works on the graph canvas with the pointer and the keys, as a designer does. */
export class Canvas {
  readonly page: Page;
  readonly root: Locator;
  readonly nodes: Locator;
  readonly selected: Locator;
  readonly wires: Locator;

  constructor(page: Page) {
    this.page = page;
    this.root = page.getByRole("application", { name: "Graph canvas" });
    this.nodes = this.root.locator("[data-node-id]");
    this.selected = this.root.locator(".selected > [data-node-id]");
    this.wires = this.root.locator(".react-flow__edge");
  }

  node(ref: NodeRef): Locator {
    const quoted = JSON.stringify(ref);
    return this.root.locator(`[data-node-id=${quoted}], [data-node-id][aria-label=${quoted}]`);
  }

  /** Its live count, such as `1,240 → 434`. */
  count(ref: NodeRef): Locator {
    return this.node(ref).locator(".node-count");
  }

  /** A node's first port on a side, or the one with this label. */
  port(ref: NodeRef, side: "inputs" | "outputs", label?: string): Locator {
    const labelled = label === undefined ? "" : `[data-label=${JSON.stringify(label)}]`;
    return this.node(ref).locator(`.port[data-side=${side}]${labelled}`).first();
  }

  /** The wire between two nodes, by their titles. */
  wireBetween(from: string, to: string): Locator {
    return this.root.locator(`[aria-label=${JSON.stringify(`Wire from ${from} to ${to}`)}]`);
  }

  async press(...keys: string[]): Promise<void> {
    await this.root.focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types into the open search, and takes the best match. */
  async choose(text: string): Promise<void> {
    const picker = this.page.locator(".picker");
    await expect(picker.getByRole("combobox")).toBeFocused();
    await this.page.keyboard.insertText(text);
    await expect(picker.getByRole("option").first()).toHaveAttribute("aria-selected", "true");
    await this.page.keyboard.press("Enter");
    await expect(picker).toBeHidden();
  }

  /** Adds a node by its title, clear of the others, and gives its id. */
  async add(title: string): Promise<string> {
    const before = await this.nodes.count();
    await this.root.hover({ position: { x: 40, y: 60 } });
    await this.press("Space");
    await this.choose(title);
    await expect(this.nodes).toHaveCount(before + 1);
    await expect(this.selected).toBeVisible();
    return (await this.selected.getAttribute("data-node-id")) ?? "";
  }

  /** Adds nodes, each wired to the one before it, and gives their ids. */
  async chain(...titles: string[]): Promise<string[]> {
    const ids: string[] = [];
    for (const title of titles) ids.push(await this.add(title));
    for (let place = 1; place < ids.length; place++) await this.wire(ids[place - 1], ids[place]);
    return ids;
  }

  /** Presses, moves and, unless told to hold on, releases. */
  async drag(from: Point, to: Point, { hold = false } = {}): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    // A drag begins only after the first few pixels.
    await mouse.move(from.x + 4, from.y);
    await mouse.move(to.x, to.y, { steps: 3 });
    if (!hold) await mouse.up();
  }

  /** Drags from a node's output to another's input, whether or not that is allowed. */
  async tryWire(from: NodeRef, to: NodeRef, inputLabel?: string): Promise<void> {
    await this.press("Home");
    // From far away, only the node under the pointer has ports.
    await this.handle(from).hover();
    const target = inputLabel === undefined ? this.handle(to) : this.port(to, "inputs", inputLabel);
    await this.drag(await centre(this.port(from, "outputs")), await centre(target));
  }

  /** Wires a node to the input with this label, or to the first free one that fits. */
  async wire(from: NodeRef, to: NodeRef, inputLabel?: string): Promise<void> {
    await this.tryWire(from, to, inputLabel);
    await expect(this.port(from, "outputs")).toHaveAttribute("data-wired", "true");
  }

  /** The part of a node that a click selects it by, and a drag moves it by. */
  handle(ref: NodeRef): Locator {
    return this.node(ref).locator(".node-header, .node-summary, .frame-title");
  }

  async select(ref: NodeRef, ...more: NodeRef[]): Promise<void> {
    await this.press("Home");
    await this.handle(ref).click();
    for (const other of more) await this.handle(other).click({ modifiers: ["Shift"] });
    await expect(this.selected).toHaveCount(1 + more.length);
  }

  /** Selects a node and sets a value by its label: in the node's body if it is shown there, else in the inspector. */
  async set(ref: NodeRef, label: string, value: string | number | boolean): Promise<void> {
    await this.select(ref);
    await this.press("f");
    await expect(this.node(ref)).toHaveAttribute("data-far", "false");
    const inBody = this.node(ref).getByLabel(label, { exact: true });
    const inspector = this.page.getByRole("region", { name: "Inspector pane" });
    const control = (await inBody.count()) > 0 ? inBody : inspector.getByLabel(label, { exact: true });
    await setControl(control.first(), value);
  }
}

/** Gives a value to any of the kit's controls. */
export async function setControl(control: Locator, value: string | number | boolean): Promise<void> {
  const page = control.page();
  const role = await control.getAttribute("role");
  const name = String(value);
  if (typeof value === "boolean") return control.setChecked(value);
  if (role === "radiogroup") return control.getByRole("radio", { name, exact: true }).click();
  if (role !== "combobox") {
    await control.fill(name);
    return control.press("Enter");
  }
  const searches = (await control.getAttribute("aria-haspopup")) === "dialog";
  await control.click();
  if (!searches) return page.getByRole("option", { name, exact: true }).click();
  const choices = page.locator(".ui-choices");
  await choices.getByRole("combobox").fill(name);
  const exact = choices.getByText(name, { exact: true }).or(choices.getByText(`Use “${name}”`));
  await exact.first().click();
  // A list that takes several values stays open.
  if (await choices.isVisible()) await page.keyboard.press("Escape");
  await expect(choices).toBeHidden();
}
