import { create } from "zustand";
import type { ImportSettings } from "../../../src-core/importers/settings.ts";
import { serviceOf } from "../../engine/service-client.ts";
import type { Outcome } from "./service.ts";
import type { Glance } from "./trial.ts";

export const importer = serviceOf<typeof import("./service.ts")>("import");

/** The import that the dialog shows. */
export interface ImportDraft extends Glance {
  path: string;
  settings: ImportSettings;
  /** The scene that came from this file before, which is written again without asking where. */
  scenePath?: string;
  /** Of the last settings that worked. */
  outcome?: Outcome;
  /** Why the present settings do not, or why the scene could not be written. */
  problem?: string;
  /** Present while the file is read or the scene is written. */
  work?: { title: string; fraction?: number };
}

export const useImport = create<{ draft?: ImportDraft }>(() => ({}));

export function changeDraft(change: Partial<ImportDraft>): void {
  useImport.setState(({ draft }) => ({ draft: draft && { ...draft, ...change } }));
}
