import { protocol } from "electron";
import type { HostService } from "../src-node/host/host-service.ts";
import { pageFile } from "../src-node/host/page-files.ts";

export const PAGE_URL = "app://lamplighter/";

/** Node gives a custom scheme the origin `null`, so origins cannot be compared. */
export function isAppUrl(url: string): boolean {
  return url.startsWith(PAGE_URL);
}

/** Must run before the app is ready. */
export function declareAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: "app", privileges }]);
}

export function serveAppScheme(service: HostService): void {
  protocol.handle("app", (request) => {
    if (!isAppUrl(request.url)) return new Response("Not found", { status: 404 });
    const url = new URL(request.url);
    const route = /^\/host\/(.+)$/.exec(url.pathname)?.[1];
    if (route && request.method === "POST") return service.files.respond(route, request);
    return pageFile(service.rendererFolder, url.pathname.slice(1));
  });
}
