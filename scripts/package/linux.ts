// The archive and the deb are made with the system's own tools: electron-builder would download its own.
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LINUX_FILE_TYPES } from "../../electron-builder.config.ts";
import { installedVersion } from "../../src-node/installation.ts";
import { findProgram, outputOf } from "../../src-node/runtime/processes.ts";
import { ELECTRON_LIBRARIES } from "../../src-node/runtime/system-packages.ts";
import { ROOT } from "../build/targets.ts";

const NAME = `lamplighter-${installedVersion()}-linux-${process.arch}`;
const INSTALLED_AT = "/opt/lamplighter";
const SUMMARY = "Light and number generated cities for Unreal Engine";

const CONTROL = `Package: lamplighter
Version: ${installedVersion()}
Architecture: ${process.arch === "x64" ? "amd64" : process.arch}
Maintainer: Lamplighter
Section: graphics
Priority: optional
Depends: ${[...ELECTRON_LIBRARIES, "libasound2t64 | libasound2"].join(", ")}
Description: ${SUMMARY}
`;

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=Lamplighter
Comment=${SUMMARY}
Exec=${INSTALLED_AT}/lamplighter %F
Icon=lamplighter
Categories=Graphics;
MimeType=${LINUX_FILE_TYPES.map(({ mimeType }) => `${mimeType};`).join("")}
`;

const MIME_TYPES = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${LINUX_FILE_TYPES.map(
  ({ ext, name, mimeType }) => `  <mime-type type="${mimeType}">
    <comment>${name}</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.${ext}"/>
  </mime-type>
`,
).join("")}</mime-info>
`;

/** Packs the unpacked app, beside its folder, and gives the files made. */
export function packForLinux(unpacked: string): Promise<string[]> {
  return Promise.all([archive(unpacked), ...(findProgram("dpkg-deb") ? [debianPackage(unpacked)] : [])]);
}

async function archive(unpacked: string): Promise<string> {
  const [release, folder] = [dirname(unpacked), basename(unpacked)];
  const file = join(release, `${NAME}.tar.gz`);
  await outputOf("tar", ["-czf", file, "-C", release, `--transform=s/^${folder}/${NAME}/`, folder]);
  return file;
}

async function debianPackage(unpacked: string): Promise<string> {
  const tree = join(ROOT, ".cache", "staged-deb");
  const place = (path: string): string => {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  };
  rmSync(tree, { recursive: true, force: true });
  cpSync(unpacked, place(INSTALLED_AT), { recursive: true, verbatimSymlinks: true });
  // Chromium's sandbox needs this where the system forbids user namespaces.
  chmodSync(place(`${INSTALLED_AT}/chrome-sandbox`), 0o4755);
  symlinkSync(`../..${INSTALLED_AT}/bin/lamplighter`, place("usr/bin/lamplighter"));
  cpSync(join(ROOT, "electron", "icon.svg"), place("usr/share/icons/hicolor/scalable/apps/lamplighter.svg"));
  writeFileSync(place("usr/share/applications/lamplighter.desktop"), DESKTOP_ENTRY);
  writeFileSync(place("usr/share/mime/packages/lamplighter.xml"), MIME_TYPES);
  writeFileSync(place("DEBIAN/control"), CONTROL);

  const file = join(dirname(unpacked), `${NAME}.deb`);
  await outputOf("dpkg-deb", ["--root-owner-group", "-Zgzip", "-z6", "--build", tree, file]);
  rmSync(tree, { recursive: true });
  return file;
}
