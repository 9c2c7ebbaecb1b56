import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../testing/temp-folder.ts";
import { ensureElectron, findElectron } from "./electron.ts";

/** Answers as the real one does, with a package that has pgAdmin's layout. */
const MICROMAMBA = `#!/bin/sh
if [ "$1" = search ]; then
  echo '{"result":{"pkgs":[{"version":"9.11","build":"other","url":"wrong"},{"version":"9.11","build":"h123220d_1","url":"right"}]}}'
else
  [ "$5" = right ] && mkdir -p "$4/usr/pgadmin4/bin/resources/app" && cd "$4/usr/pgadmin4/bin" &&
    touch pgadmin4 && ln -s gone libGLESv2.so
fi
`;

describe.runIf(process.platform === "linux" && process.arch === "x64")("getting Electron", () => {
  let folder: string;
  let downloads: string[];

  beforeEach(async () => {
    folder = tempFolder();
    downloads = [];
    const mirror = createServer((request, response) => {
      downloads.push(String(request.url));
      response.writeHead(404).end();
    });
    await once(mirror.listen(0, "127.0.0.1"), "listening");
    mkdirSync(`${folder}/bin`);
    const environment = {
      npm_config_electron_mirror: `http://127.0.0.1:${mirror.address().port}/`,
      electron_config_cache: `${folder}/downloads`,
      LAMPLIGHTER_CACHE: `${folder}/cache`,
      LAMPLIGHTER_ELECTRON_SOURCE: "",
      ELECTRON_OVERRIDE_DIST_PATH: "",
      PATH: `${folder}/bin${delimiter}${process.env.PATH}`,
    };
    for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
    vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => void [mirror.close(), vi.unstubAllEnvs(), vi.restoreAllMocks()]);
  });

  test("when the official download fails it comes from conda-forge, and from the cache after that", async () => {
    writeFileSync(`${folder}/bin/micromamba`, MICROMAMBA, { mode: 0o755 });
    expect(findElectron()).toBeNull();
    const runtime = await ensureElectron();
    expect(downloads).toEqual([expect.stringMatching(/electron-v45.*\.zip$/)]);
    expect(readdirSync(runtime.folder, { recursive: true }).sort()).toEqual(["electron", "resources", "version"]);
    expect(await ensureElectron()).toEqual(runtime);
    expect(downloads).toHaveLength(1);
  });

  test("when every source fails it says so, and leaves nothing in the cache", async () => {
    writeFileSync(`${folder}/bin/micromamba`, "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    expect(await ensureElectron()).toBeNull();
    expect(process.stderr.write).toHaveBeenCalledWith(expect.stringContaining("not available"));
    expect(readdirSync(`${folder}/cache`)).toEqual([]);
  });
});
