import { create } from "zustand";
import type { Compiled } from "../../src-core/compile/compiled.ts";
import { type GroupFiles, NO_GROUP_FILES } from "../../src-core/graph/graph.ts";
import { EMPTY_RULE } from "../engine/empty-rule.ts";
import type { Report } from "../engine/report.ts";

export interface EvaluationState extends Report {
  /** The graph as it is now. The report follows a moment later. */
  compiled: Compiled;
  groupFiles: GroupFiles;
  /** Rises after each evaluation. */
  revision: number;
  /** Whether the worker has yet to see the latest rule, state or scene. */
  pending: boolean;
}

/**
 * `counts` is by the id of a rule's entry: a selection's placements, the objects made, the placements given a value,
 * a mask's ones, the instances bound, a sequence's buildings. It is empty while there is no scene.
 */
export const useEvaluation = create<EvaluationState>(() => ({
  compiled: { rule: EMPTY_RULE, problems: [], origins: new Map(), nodes: new Map() },
  groupFiles: NO_GROUP_FILES,
  counts: new Map(),
  objectCount: 0,
  diagnostics: [],
  revision: 0,
  pending: false,
}));
