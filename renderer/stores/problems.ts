import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { isWithin, type NodePath } from "../../src-core/compile/compiled.ts";
import type { Severity } from "../../src-core/evaluate/diagnostic.ts";

export interface Problem {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  /** The node that it is on. */
  readonly path?: NodePath;
  readonly parameter?: string;
  /** What a click does, where there is no node to go to. */
  readonly command?: string;
}

const RANK: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

/** The problems of the graph, the evaluation and the features, errors first. */
export const useProblems = create<{ problems: readonly Problem[] }>(() => ({ problems: [] }));

const byOwner = new Map<string, readonly Problem[]>();

/** Replaces the problems that `owner` reported before. One that is still there keeps its identity. */
export function setProblems(owner: string, problems: readonly Problem[]): void {
  const before = byOwner.get(owner) ?? [];
  const known = new Map(before.map((problem) => [JSON.stringify(problem), problem]));
  const now = problems.map((problem) => known.get(JSON.stringify(problem)) ?? problem);
  if (now.length === before.length && now.every((problem, i) => problem === before[i])) return;
  byOwner.set(owner, now);
  useProblems.setState({ problems: [...byOwner.values()].flat().sort((a, b) => RANK[a.severity] - RANK[b.severity]) });
}

/** A node's problems; for a use of a group, those inside it too. It renders again only when they change. */
export function useNodeProblems(path: NodePath): readonly Problem[] {
  return useProblems(
    useShallow(({ problems }) => problems.filter((problem) => problem.path && isWithin(problem.path, path))),
  );
}
