import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Settings, recent files and drafts. */
export function profileFolder(): string {
  const { LAMPLIGHTER_PROFILE, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (LAMPLIGHTER_PROFILE) return resolve(LAMPLIGHTER_PROFILE);
  if (process.platform === "win32") return join(APPDATA || join(homedir(), "AppData", "Roaming"), "Lamplighter");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "Lamplighter");
  return join(XDG_CONFIG_HOME || join(homedir(), ".config"), "Lamplighter");
}

/** Downloads, which every checkout and installation shares. */
export function cacheFolder(): string {
  const { LAMPLIGHTER_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (LAMPLIGHTER_CACHE) return resolve(LAMPLIGHTER_CACHE);
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "Lamplighter");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "Lamplighter");
  return join(XDG_CACHE_HOME || join(homedir(), ".cache"), "lamplighter");
}
