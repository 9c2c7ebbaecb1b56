import { join } from "node:path";
import type { Configuration } from "electron-builder";

const launcher = (name: string): { from: string; to: string }[] => [
  { from: join(import.meta.dirname, "scripts", "package", name), to: `bin/${name}` },
];

/** Windows and macOS know a file by its last extension alone, so `.graph.json` cannot be claimed there. */
const GRAPH_TYPE = { ext: "lamplighter", name: "Lamplighter graph", mimeType: "application/x-lamplighter" };

/** The deb registers these. */
export const LINUX_FILE_TYPES = [
  GRAPH_TYPE,
  { ext: "graph.json", name: "Lamplighter graph", mimeType: "application/x-lamplighter-graph" },
  { ext: "rule.json", name: "Lamplighter rule", mimeType: "application/x-lamplighter-rule" },
  { ext: "scene.json", name: "Lamplighter scene", mimeType: "application/x-lamplighter-scene" },
];

/** `scripts/package.ts` adds the staged folder and the Electron to use. */
export const packaging: Configuration = {
  appId: "app.lamplighter.editor",
  productName: "Lamplighter",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: electron-builder fills these in.
  artifactName: "lamplighter-${version}-${os}-${arch}.${ext}",
  icon: "dist/electron/icon.png",
  // Plain files: the command line loads a native module, and the plugin is copied out of the app.
  asar: false,
  publish: null,
  electronLanguages: ["en-US"],
  linux: { target: ["dir"], executableName: "lamplighter", extraFiles: launcher("lamplighter") },
  mac: {
    target: ["dmg"],
    category: "public.app-category.graphics-design",
    extraResources: launcher("lamplighter"),
    fileAssociations: [GRAPH_TYPE, { ext: ["json", "geo", "osm"], name: "Graph or scene", rank: "Alternate" }],
  },
  win: { target: ["nsis"], extraFiles: launcher("lamplighter.cmd"), fileAssociations: [GRAPH_TYPE] },
  // The installer registers file associations only when it installs for every user.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
};
