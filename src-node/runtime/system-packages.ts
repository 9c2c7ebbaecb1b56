import { findProgram, isRoot, outputOf, runShown, say } from "./processes.ts";

function canInstall(): boolean {
  return isRoot() && findProgram("apt-get") !== null;
}

/** Asks nothing, and waits while another program installs. */
function aptGet(...args: string[]): Promise<number> {
  return runShown("apt-get", ["-qq", "-o", "DPkg::Lock::Timeout=300", "-o", "Acquire::Retries=3", ...args], {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

let listsUpdated: Promise<number> | undefined;

/** A fresh machine has no lists of packages. A failure is passed over: one dead repository need not stop the rest. */
async function updateLists(): Promise<void> {
  if (!canInstall()) return;
  listsUpdated ??= aptGet("update");
  await listsUpdated;
}

/** Installs packages as root on Debian or Ubuntu; elsewhere prints the command. Tells whether they were installed. */
async function installPackages(packages: string[]): Promise<boolean> {
  const names = packages.join(" ");
  if (!canInstall()) {
    say(
      `System packages are missing. On Debian or Ubuntu, run:\n  sudo apt-get update && sudo apt-get install ${names}`,
    );
    return false;
  }
  say(`Installing ${names}…`);
  await updateLists();
  return (await aptGet("install", "-y", "--no-install-recommends", ...packages)) === 0;
}

/** Takes program names, each with the Debian package that has it. Tells whether all are there afterwards. */
export async function ensurePrograms(packageOfProgram: Record<string, string>): Promise<boolean> {
  const missing = Object.entries(packageOfProgram).filter(([program]) => !findProgram(program));
  return missing.length === 0 || installPackages(missing.map(([, name]) => name));
}

/** With what they depend on, all that Electron links to but ALSA, whose package has two names. */
export const ELECTRON_LIBRARIES = ["libgtk-3-0", "libnss3", "libgbm1", "libxss1", "libxtst6", "fonts-dejavu-core"];

export async function ensureLibrariesOf(executable: string): Promise<boolean> {
  if (process.platform !== "linux" || !(await lacksLibraries(executable))) return true;
  await updateLists();
  const renamed = await outputOf("apt-cache", ["pkgnames", "libasound2t64"]).catch(() => "");
  await installPackages([...ELECTRON_LIBRARIES, renamed.trim() || "libasound2"]);
  return !(await lacksLibraries(executable));
}

async function lacksLibraries(executable: string): Promise<boolean> {
  return (await outputOf("ldd", [executable]).catch(() => "")).includes("not found");
}
