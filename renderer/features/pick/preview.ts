import "./pick.css";
import type { PreviewExtension } from "../../preview/extension.ts";
import { PickBox, pickTool } from "./tool.tsx";

export default { tools: [pickTool], overlays: [PickBox] } satisfies PreviewExtension;
