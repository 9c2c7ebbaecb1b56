import { beforeEach, expect, it } from "vitest";
import { edit, endGesture, goToStep, useDocument } from "./document.ts";
import { useNotices } from "./notices.ts";

const rename = (name, gesture?) => edit(`Name ${name}`, (graph) => ({ ...graph, name }), { gesture });
const labels = () => useDocument.getState().history.steps.map(({ label }) => label);

beforeEach(() => useDocument.setState(useDocument.getInitialState(), true));

it("makes one step of one gesture, and another of the next", () => {
  const [first, second] = [{}, {}];
  for (const name of ["a", "b", "c"]) rename(name, first);
  rename("d", second);
  endGesture();
  rename("e", second);
  expect(labels()).toEqual(["New graph", "Name c", "Name d", "Name e"]);
});

it("is clean again when undone to the saved graph", () => {
  rename("a");
  expect(useDocument.getState().dirty).toBe(true);
  goToStep(0);
  expect(useDocument.getState().dirty).toBe(false);
});

it("drops what was undone at the next edit, which no earlier gesture swallows", () => {
  rename("a");
  rename("b", "drag");
  goToStep(1);
  rename("c", "drag");
  expect(labels()).toEqual(["New graph", "Name a", "Name c"]);
});

it("records no step for an edit that changes nothing or is refused", () => {
  expect(edit("Nothing", (graph) => graph)).toBe(false);
  const refuse = () => {
    throw new Error("Too many nodes");
  };
  expect(edit("Refused", refuse)).toBe(false);
  expect(labels()).toEqual(["New graph"]);
  expect(useNotices.getState().notices).toMatchObject([{ severity: "error", message: "Too many nodes" }]);
});
