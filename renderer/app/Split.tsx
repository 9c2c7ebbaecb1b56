import { type ReactNode, useEffect, useState } from "react";
import { Group, type Layout, Panel, Separator, useGroupRef } from "react-resizable-panels";
import { host } from "../host/host.ts";
import { useLayout } from "../stores/layout.ts";

interface SplitProps {
  /** Names the setting in which its position is remembered. */
  id: string;
  label: string;
  orientation: "horizontal" | "vertical";
  /** The first part's share, in per cent, until the user moves it. */
  share: number;
  /** In pixels. */
  minSize: number;
  first: ReactNode;
  second: ReactNode;
}

function layoutOf(id: string, share: number): Layout {
  return { [`${id}-first`]: share, [`${id}-second`]: 100 - share };
}

function rememberedShare(id: string): number | undefined {
  const share = host.getSetting(`split.${id}`);
  return typeof share === "number" && share > 0 && share < 100 ? share : undefined;
}

/** Two parts, and a divider that can be dragged or moved with the arrow keys. */
export function Split({ id, label, orientation, share, minSize, first, second }: SplitProps): ReactNode {
  // A wider window gives its room to the graph and the preview.
  const resizing = orientation === "horizontal" ? "preserve-pixel-size" : "preserve-relative-size";
  const groupRef = useGroupRef();
  const [firstLayout] = useState(() => layoutOf(id, rememberedShare(id) ?? share));
  useEffect(
    () =>
      useLayout.subscribe((now, before) => {
        if (now.resets === before.resets) return;
        groupRef.current?.setLayout(layoutOf(id, share));
        host.setSetting(`split.${id}`, undefined);
      }),
    [groupRef, id, share],
  );
  return (
    <Group
      id={id}
      groupRef={groupRef}
      orientation={orientation}
      defaultLayout={firstLayout}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction) host.setSetting(`split.${id}`, layout[`${id}-first`]);
      }}
    >
      <Panel id={`${id}-first`} minSize={minSize}>
        {first}
      </Panel>
      <Separator className="app-divider" aria-label={label} />
      <Panel id={`${id}-second`} minSize={minSize} groupResizeBehavior={resizing}>
        {second}
      </Panel>
    </Group>
  );
}
