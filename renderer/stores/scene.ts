import { create } from "zustand";
import type { SceneView } from "../engine/report.ts";

export interface SceneState extends SceneView {
  /** The file that is being read. The scene from before stays until that is done. */
  loading?: string;
  /** Why the scene that the graph names is not shown. */
  failure?: string;
  /** Rises whenever another scene is shown. After a reload `path` is the same, and the view should be kept. */
  revision: number;
}

export const useScene = create<SceneState>(() => ({ linkedPaths: [], hasPrevious: false, revision: 0 }));
