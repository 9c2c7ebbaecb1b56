import type { FileKind } from "../../src-core/host/file-kinds.ts";
import type { ChooserOptions } from "../../src-core/host/host.ts";
import type { Connection } from "./connection.ts";

export interface ChooserRequest extends ChooserOptions {
  /** `null` asks for a folder. */
  kind: FileKind | null;
  /** Given when the file is to be saved. */
  suggested?: string;
}

export async function showFileChooser(connection: Connection, request: ChooserRequest): Promise<string | null> {
  const path = window.prompt(request.title ?? "Path", request.suggested);
  return path ? connection.call("choose", path, request.kind) : null;
}
