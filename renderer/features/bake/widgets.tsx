import "./lighting.css";
import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { host } from "../../host/host.ts";
import { pathForGraph } from "../../stores/document.ts";
import { reportingErrors } from "../../stores/notices.ts";
import { IconButton } from "../../ui/index.ts";
import { TextWidget } from "../../widgets/PlainWidgets.tsx";
import type { WidgetExtension, WidgetProps } from "../../widgets/widget.ts";
import { refreshStatus } from "./follow.ts";

function IesProfileWidget(props: WidgetProps<string>): ReactNode {
  const choose = async (): Promise<void> => {
    const path = await host.chooseFile("ies");
    if (path === null) return;
    props.onChange(pathForGraph(path));
    // Choosing the file that is named already is no edit, but it may have made the file readable.
    await refreshStatus();
  };
  return (
    <div className="ui-row lighting-profile">
      <TextWidget {...props} />
      <IconButton icon={FolderOpen} label="Choose an IES file…" onClick={() => reportingErrors(choose)} />
    </div>
  );
}

export default { widgets: { iesProfile: IesProfileWidget } } satisfies WidgetExtension;
