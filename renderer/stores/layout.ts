import { create } from "zustand";
import type { Pane } from "../commands/command.ts";

interface Layout {
  /** The pane that keys go to. */
  activePane: Pane;
  /** The dock's tab. */
  panel: string;
  /** Counts the requests to show a panel, each of which also opens a collapsed dock. */
  panelRequests: number;
}

export const useLayout = create<Layout>(() => ({ activePane: "graph", panel: "problems", panelRequests: 0 }));

export function showPanel(panel: string): void {
  useLayout.setState(({ panelRequests }) => ({ panel, panelRequests: panelRequests + 1 }));
}
