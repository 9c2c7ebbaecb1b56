import { useDocument } from "../stores/document.ts";
import { type SceneState, useScene } from "../stores/scene.ts";
import { type PreviewState, SELECT_TOOL, usePreview } from "./store.ts";

function startOver(): void {
  usePreview.setState({ cameras: {}, choosesView: true, hover: undefined });
}

function sourceNamesOf({ summary }: SceneState): string {
  return JSON.stringify(summary?.sources.map(({ name }) => name).sort());
}

/**
 * Another document or scene gets its first picture. A reload keeps the view, and so does a stand-in that is the same
 * place rebuilt; after one that is another place, such as an interior, the view comes back.
 */
export function followScene(): void {
  let left: Pick<PreviewState, "view" | "cameras"> | undefined;
  useDocument.subscribe((now, before) => {
    if (now.id === before.id) return;
    usePreview.setState({ heat: undefined, selected: undefined, tool: SELECT_TOOL });
    startOver();
  });
  useScene.subscribe((now, before) => {
    if (now.path !== before.path) {
      left = undefined;
      usePreview.setState({ selected: undefined });
      startOver();
    } else if (before.standIn && !now.standIn && left) {
      usePreview.setState({ ...left, selected: undefined });
      left = undefined;
    } else if (now.standIn && sourceNamesOf(now) !== sourceNamesOf(before)) {
      const { view, cameras } = usePreview.getState();
      left ??= { view, cameras };
      startOver();
    }
  });
}
