import { ruleSchema } from "../../src-core/rule/rule.ts";

export const EMPTY_RULE = ruleSchema.parse({ format: "lamplighter.rule", version: 1 });
