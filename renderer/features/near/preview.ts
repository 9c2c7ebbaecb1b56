import type { PreviewExtension } from "../../preview/extension.ts";
import { NearGizmo } from "./NearGizmo.tsx";

export default { overlays: [NearGizmo] } satisfies PreviewExtension;
