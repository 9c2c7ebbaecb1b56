import type { ReactNode } from "react";
import { CommandButton } from "../../commands/CommandButton.tsx";
import { Section } from "../../ui/index.ts";
import type { WidgetExtension } from "../../widgets/widget.ts";

function PickOnPicture(): ReactNode {
  return (
    <Section title="On the picture">
      <CommandButton id="preview.tool.pick" />
    </Section>
  );
}

export default { nodeSections: [{ types: ["pick"], Content: PickOnPicture }] } satisfies WidgetExtension;
