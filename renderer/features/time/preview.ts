import type { PreviewExtension } from "../../preview/extension.ts";
import { OverridesMark } from "./Overrides.tsx";

export default { legends: [OverridesMark] } satisfies PreviewExtension;
