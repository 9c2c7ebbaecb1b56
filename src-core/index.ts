/** The library: all that programs may rely on. Everything else in `src-core` may change. */
import { compile as compileGraph } from "./compile/compile.ts";
import type { Compiled, CompileOptions } from "./compile/compiled.ts";
import { Evaluator } from "./evaluate/evaluator.ts";
import { type Result, toResult } from "./evaluate/result.ts";
import { readGraph } from "./graph/file/read.ts";
import type { Graph } from "./graph/graph.ts";
import { checkRule } from "./rule/read.ts";
import type { RuleDocument } from "./rule/rule.ts";
import type { SceneDocument } from "./scene/document.ts";
import type { LinkedFiles } from "./scene/linked-files.ts";
import { sceneFromDocument } from "./scene/read.ts";
import type { Scene } from "./scene/scene.ts";
import { checkState } from "./state/file.ts";
import type { StateDocument } from "./state/state.ts";

export type { CompileOptions, GraphProblem } from "./compile/compiled.ts";
export type { Diagnostic } from "./evaluate/diagnostic.ts";
export { loadGroupFiles } from "./graph/file/group-files.ts";
export { InputError } from "./input/input-error.ts";
export { readRule } from "./rule/read.ts";
export type { Rule } from "./rule/rule.ts";
export { ruleText } from "./rule/write.ts";
export { loadLinkedFiles } from "./scene/linked-files.ts";
export { readScene } from "./scene/read.ts";
export { readState } from "./state/file.ts";
export type { Graph, LinkedFiles, Result, RuleDocument, Scene, SceneDocument, StateDocument };
export { readGraph };

/**
 * What a rule makes of a scene. Each may be parsed JSON, or what its reader gave. `linked`, from `loadLinkedFiles`,
 * holds the presets that the scene names. Throws an `InputError` if an input is not valid.
 */
export function evaluate(
  rule: RuleDocument,
  scene: Scene | SceneDocument,
  state?: StateDocument,
  linked?: LinkedFiles,
): Result {
  const isRead = (scene as Scene | undefined)?.locations instanceof Float64Array;
  const evaluator = new Evaluator(isRead ? (scene as Scene) : sceneFromDocument(scene as SceneDocument), linked);
  return toResult(evaluator.evaluate(checkRule(rule, "the rule"), state ? checkState(state, "the state") : undefined));
}

/** A graph file's parsed JSON. */
export interface GraphDocument {
  format: string;
  version: number;
}

/**
 * A graph's rule. Parts that are unfinished are left out of it, and are errors among `problems`.
 * `origins` gives, for each entry of the rule, the ids of the group uses and the node that made it.
 */
export function compile(
  graph: Graph | GraphDocument,
  options?: CompileOptions,
): Pick<Compiled, "rule" | "problems" | "origins"> {
  const isRead = (graph as Graph | undefined)?.nodes instanceof Map;
  const read = isRead ? (graph as Graph) : readGraph(JSON.stringify(graph) ?? "", "the graph");
  const { rule, problems, origins } = compileGraph(read, options);
  return { rule, problems, origins };
}
