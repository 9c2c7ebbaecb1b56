import { FileDown } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { EmptyState } from "../ui/index.ts";
import { carriesFiles } from "./window.ts";

/** Says what dropping will do, while a file is held over the window. */
export function DropHint(): ReactNode {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("dragover", (event) => setShown(carriesFiles(event)), { signal });
    window.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget === null && setShown(false), { signal });
    window.addEventListener("drop", () => setShown(false), { signal });
    return () => listening.abort();
  }, []);
  if (!shown) return null;
  return (
    <div className="app-drop-hint">
      <EmptyState icon={FileDown} title="Drop to open">
        A graph, a rule, a scene, Houdini points or an OpenStreetMap district.
      </EmptyState>
    </div>
  );
}
