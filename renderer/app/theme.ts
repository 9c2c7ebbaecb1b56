import { host } from "../host/host.ts";

const SETTING = "theme";

export function isLightTheme(): boolean {
  return host.getSetting(SETTING) === "light";
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = isLightTheme() ? "light" : "dark";
}

export function toggleTheme(): void {
  host.setSetting(SETTING, isLightTheme() ? "dark" : "light");
  applyTheme();
}
