import { runCommand } from "../commands/table.ts";
import { showPanel } from "../stores/layout.ts";
import { type Problem, useProblems } from "../stores/problems.ts";
import { revealNode } from "../stores/reveal.ts";

let visited: Problem | undefined;

export function goToProblem(problem: Problem): void {
  visited = problem;
  if (problem.path) revealNode(problem.path);
  else if (problem.command) void runCommand(problem.command);
}

export function problemsOnNodes(): Problem[] {
  return useProblems.getState().problems.filter(({ path }) => path !== undefined);
}

export function goToNextProblem(): void {
  const problems = problemsOnNodes();
  showPanel("problems");
  goToProblem(problems[((visited ? problems.indexOf(visited) : -1) + 1) % problems.length]);
}
