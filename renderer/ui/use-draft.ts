import { type ChangeEvent, type KeyboardEvent, useState } from "react";

type TextElement = HTMLInputElement | HTMLTextAreaElement;

interface Draft {
  /** What has been typed and not yet applied. */
  text: string | undefined;
  /** Why Enter refused it. */
  problem: string | undefined;
  discard(): void;
  handlers: {
    onChange(event: ChangeEvent<TextElement>): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent<TextElement>): void;
  };
}

/**
 * Holds typed text until Enter, Save or leaving the field applies it; Escape drops it.
 * `apply` returns the reason if it refuses the text.
 */
export function useDraft(apply: (text: string) => string | undefined): Draft {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();

  function commit(): void {
    if (!draft) return;
    const problem = apply(draft.text);
    setDraft(problem === undefined ? undefined : { text: draft.text, problem });
  }

  function onKeyDown(event: KeyboardEvent<TextElement>): void {
    if (event.nativeEvent.isComposing) return;
    const command = event.ctrlKey || event.metaKey;
    const breaksLine = event.currentTarget instanceof HTMLTextAreaElement && !command;
    if ((event.key === "Enter" && !breaksLine) || (command && event.code === "KeyS")) commit();
    if (event.key === "Escape" && draft) {
      event.stopPropagation();
      setDraft(undefined);
    }
  }

  return {
    text: draft?.text,
    problem: draft?.problem,
    discard: () => setDraft(undefined),
    handlers: {
      onChange: (event) => setDraft({ text: event.target.value }),
      onBlur(): void {
        if (draft) apply(draft.text);
        setDraft(undefined);
      },
      onKeyDown,
    },
  };
}
