import { type Compiled, compiledNode } from "../compile/compiled.ts";
import type { Rule } from "../rule/rule.ts";
import { quote } from "../text/format.ts";

/** What to call each entry of a compiled graph: its node's title. */
export function titlesOfEntries(compiled: Compiled): Map<string, string> {
  return new Map(Array.from(compiled.origins, ([id, path]) => [id, compiledNode(compiled, path)?.title ?? id]));
}

/** What to call each entry of a rule that came without its graph: `Probability "at-home"`. */
export function kindsOfEntries(rule: Rule): Map<string, string> {
  const named = (kind: string, id: string): [string, string] => {
    const words = kind[0].toUpperCase() + kind.slice(1).replace(/[A-Z]/g, " $&");
    return [id, `${words} ${quote(id)}`];
  };
  return new Map([
    ...[...rule.selections, ...rule.values].map(({ op, id }) => named(op, id)),
    ...rule.objects.map(({ type, id }) => named(type, id)),
    ...rule.authored.map(({ id }) => named("authoredValue", id)),
    ...rule.masks.map(({ id }) => named("mask", id)),
    ...rule.bindings.map(({ id }) => named("binding", id)),
  ]);
}
