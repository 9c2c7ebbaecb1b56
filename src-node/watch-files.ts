import { type Stats, statSync } from "node:fs";
import { stat } from "node:fs/promises";

const POLL_MS = 150;

function signature(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "missing";
}

function signatureNow(path: string): string {
  try {
    return signature(statSync(path));
  } catch {
    return signature(undefined);
  }
}

/**
 * Tells when one of the files has been written, replaced, made or removed, and has then been still for a moment.
 * Every change after the call is seen. Gives the function that stops watching.
 *
 * It polls, since events from the system miss network shares and folders that a generator deletes and makes again.
 */
export function watchFiles(paths: readonly string[], onChange: (path: string) => void): () => void {
  const stops = [...new Set(paths)].map((path) => watchFile(path, onChange));
  return () => {
    for (const stop of stops) stop();
  };
}

function watchFile(path: string, onChange: (path: string) => void): () => void {
  let reported = signatureNow(path);
  let previous = reported;
  let stopped = false;
  let timer = setTimeout(poll, POLL_MS);

  async function poll(): Promise<void> {
    const current = signature(await stat(path).catch(() => undefined));
    if (stopped) return;
    timer = setTimeout(poll, POLL_MS);
    const settled = current === previous;
    previous = current;
    if (!settled || current === reported) return;
    reported = current;
    onChange(path);
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
