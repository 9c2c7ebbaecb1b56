import type { Feature } from "../feature.ts";
import { PlacementSection } from "./PlacementSection.tsx";

export default { inspectorSections: [PlacementSection] } satisfies Feature;
