import { type ReactNode, useEffect, useState } from "react";
import { FloatingNote } from "../../ui/index.ts";

const DELAY_MS = 600;

/** One tooltip for all that has a `data-hint` on the canvas: a tooltip for each port of each node would cost too much. */
export function Hints({ within }: { within: HTMLElement }): ReactNode {
  const [target, setTarget] = useState<HTMLElement>();

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const follow = (event: Event): void => {
      clearTimeout(timer);
      setTarget(undefined);
      if (!(event instanceof PointerEvent) || event.type !== "pointerover" || event.buttons !== 0) return;
      const hinted = (event.target as Element).closest<HTMLElement>("[data-hint]");
      if (hinted) timer = setTimeout(() => setTarget(hinted), DELAY_MS);
    };
    const listening = new AbortController();
    for (const type of ["pointerover", "pointerleave", "pointerdown", "wheel", "keydown"]) {
      within.addEventListener(type, follow, {
        capture: type !== "pointerleave",
        passive: true,
        signal: listening.signal,
      });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [within]);

  if (!target?.isConnected) return null;
  return (
    <FloatingNote kind="hint" anchor={{ current: target }}>
      {target.dataset.hint}
    </FloatingNote>
  );
}
