import { writeFileSync } from "node:fs";
import { NODE_REFERENCE, nodeReferenceText } from "./docs/node-reference-text.ts";

writeFileSync(NODE_REFERENCE, nodeReferenceText());
