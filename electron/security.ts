import { app, type IpcMainInvokeEvent, session, type WebPreferences } from "electron";
import { isAppUrl } from "./app-scheme.ts";

export const SAFE_PAGE: WebPreferences = {
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  nodeIntegrationInWorker: false,
  webviewTag: false,
  // It would fetch dictionaries from the network.
  spellcheck: false,
};

/** The editor is one local page: it goes nowhere, opens nothing, and asks the system for nothing. */
export function lockDown(): void {
  app.on("web-contents-created", (_, contents) => {
    contents.on("will-frame-navigate", (event) => event.preventDefault());
    contents.on("will-attach-webview", (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
  });
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on("will-download", (event) => event.preventDefault());
}

export function isFromEditor({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && isAppUrl(senderFrame.url);
}
