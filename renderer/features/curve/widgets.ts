import type { WidgetExtension } from "../../widgets/widget.ts";
import { CurveWidget } from "./CurveEditor.tsx";

export default { widgets: { curve: CurveWidget } } satisfies WidgetExtension;
