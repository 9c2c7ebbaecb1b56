import { Hash, Route } from "lucide-react";
import type { PreviewExtension, PreviewTool } from "../../preview/extension.ts";
import { AddressHover } from "./picture/AddressHover.tsx";
import { AnchorPins } from "./picture/AnchorPins.tsx";
import { NumberLegend, OrphanCard } from "./picture/Legends.tsx";
import { NumberOptions, NumberPromptCard } from "./picture/NumberPrompt.tsx";
import { clickBuilding } from "./picture/number-tool.ts";
import { StreetHandles } from "./picture/StreetHandles.tsx";
import { StreetOptions } from "./picture/StreetOptions.tsx";
import { clickGround, finishStreet } from "./picture/street-tool.ts";
import { NUMBER_TOOL, STREET_TOOL, useAddresses } from "./store.ts";

const number: PreviewTool = {
  id: NUMBER_TOOL,
  title: "Number a Building",
  icon: Hash,
  hint: "Click a building",
  key: "N",
  cursor: "pointer",
  click: clickBuilding,
  Options: NumberOptions,
};

const street: PreviewTool = {
  id: STREET_TOOL,
  title: "Draw and Reshape Streets",
  icon: Route,
  hint: "Streets",
  key: "S",
  view: "plan",
  cursor: "crosshair",
  click: clickGround,
  doubleClick: () => (useAddresses.getState().drawing?.length ?? 0) > 1 && finishStreet(),
  Options: StreetOptions,
};

export default {
  tools: [number, street],
  overlays: [StreetHandles, AnchorPins, NumberPromptCard],
  legends: [OrphanCard, NumberLegend],
  hoverExtras: [AddressHover],
} satisfies PreviewExtension;
