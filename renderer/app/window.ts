import { mayLeaveDocument } from "../document/leave.ts";
import { openFile } from "../document/open.ts";
import { host } from "../host/host.ts";
import { whileBusy } from "../stores/busy.ts";
import { useDocument } from "../stores/document.ts";
import { reportingErrors } from "../stores/notices.ts";

function describeDocument(): void {
  const { id, title, path = null, dirty } = useDocument.getState();
  host.setDocument({ title, path, edited: dirty, draftId: id });
}

async function openDropped(dropped: readonly File[]): Promise<void> {
  for (const file of dropped) await reportingErrors(async () => openFile(await whileBusy(() => host.acceptDrop(file))));
}

export function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

/** Keeps the window's title in step, guards its closing, and takes files that are dropped on it. */
export function startWindow(): void {
  useDocument.subscribe((now, before) => {
    if (now.id !== before.id || now.path !== before.path || now.dirty !== before.dirty) describeDocument();
  });
  describeDocument();
  host.onCloseRequest(mayLeaveDocument);
  window.addEventListener("dragover", (event) => {
    if (carriesFiles(event)) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    void openDropped([...(event.dataTransfer?.files ?? [])]);
  });
}
