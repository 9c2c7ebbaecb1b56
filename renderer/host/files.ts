import type { FileInfo, HostFiles, ReadOptions } from "../../src-core/host/host.ts";
import { unwrapReply } from "../../src-core/host/protocol.ts";
import { InputError } from "../../src-core/input/input-error.ts";

/** The host's routes sit beside the page, and workers are built into `assets/` below it. */
export function routeUrl(route: string, query: Record<string, string> = {}): URL {
  const root = location.href.replace(/assets\/[^/]*$/, "");
  return new URL(`host/${route}?${new URLSearchParams(query)}`, root);
}

async function ask<Value>(route: string, path: string, body?: BodyInit): Promise<Value> {
  const response = await fetch(routeUrl(route, { path }), { method: "POST", body });
  return unwrapReply(await response.json());
}

async function read(path: string, { onProgress, signal }: ReadOptions = {}): Promise<Uint8Array> {
  const response = await fetch(routeUrl("read", { path }), { method: "POST", signal });
  if (!response.ok || !response.body) return unwrapReply(await response.json());
  const bytes = new Uint8Array(Number(response.headers.get("x-file-bytes")));
  const reader = response.body.getReader();
  let filled = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, filled);
    filled += chunk.value.length;
    onProgress?.(filled / bytes.length);
  }
  if (filled < bytes.length) throw new InputError(path, "", "the file changed while it was being read");
  return bytes;
}

export const files: HostFiles = {
  read,
  write: (path, data) => ask("write", path, data instanceof Blob ? data : new Blob([data as BlobPart])),
  stat: (path) => ask<FileInfo | null>("stat", path),
  list: (folder) => ask("list", folder),
  remove: (path) => ask("remove", path),
  bakeFolder: (scene) => ask("bake-folder", scene),
};
