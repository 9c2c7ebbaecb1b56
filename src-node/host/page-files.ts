import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

/** No script but our own files, and no connection but to the host. Menus and dialogs insert style elements. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

export const SECURITY_HEADERS = {
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
};

const CONTENT_TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".json", "application/json"],
  [".wasm", "application/wasm"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".webp", "image/webp"],
  [".woff", "font/woff"],
  [".woff2", "font/woff2"],
]);

/** All that the build writes, and no way to leave its folder. */
const BUILT_FILE = /^(index\.html|assets\/[\w-][\w.-]*)$/;

/** Serves the built editor. `name` is the address below the page's own. */
export async function pageFile(rendererFolder: string, name: string): Promise<Response> {
  const file = name === "" ? "index.html" : name;
  const type = BUILT_FILE.test(file) ? CONTENT_TYPES.get(extname(file)) : undefined;
  const bytes = type && (await readFile(join(rendererFolder, file)).catch(() => null));
  if (!type || !bytes) return new Response("Not found", { status: 404, headers: SECURITY_HEADERS });
  return new Response(bytes, { headers: { ...SECURITY_HEADERS, "content-type": type } });
}
