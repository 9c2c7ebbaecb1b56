import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "./testing/temp-folder.ts";
import { writeAtomic } from "./write-atomic.ts";

const WRITER = ["--import", "tsx", join(import.meta.dirname, "testing", "keep-writing.ts")];
const SIZE = 16_000_000;
const onLinux = test.runIf(process.platform === "linux");

function oldFile() {
  const folder = tempFolder();
  const path = `${folder}/dusk.graph.json`;
  fs.writeFileSync(path, "old");
  return { folder, path, text: () => fs.readFileSync(path, "utf8") };
}

test("writes text, bytes and pieces, making folders on the way", async () => {
  const path = `${tempFolder()}/new/er/a.json`;
  for (const data of ["街 a", new TextEncoder().encode("街 a"), ["街", " ", "a"]]) {
    await writeAtomic(path, data);
    expect(fs.readFileSync(path, "utf8")).toBe("街 a");
  }
});

onLinux("writes through a link, even a dangling one, and keeps the mode", async () => {
  const { folder, path, text } = oldFile();
  fs.chmodSync(path, 0o640);
  fs.symlinkSync("dusk.graph.json", `${folder}/link`);
  await writeAtomic(`${folder}/link`, "new");
  expect([text(), fs.statSync(path).mode & 0o777]).toEqual(["new", 0o640]);
  fs.rmSync(path);
  await writeAtomic(`${folder}/link`, "again");
  expect([text(), fs.lstatSync(`${folder}/link`).isSymbolicLink()]).toEqual(["again", true]);
});

test("refuses a read-only file, a folder, and a path through a file", async () => {
  const { folder, path, text } = oldFile();
  fs.chmodSync(path, 0o444);
  await expect(writeAtomic(path, "new")).rejects.toThrow(`${path}: cannot be written: the file is read-only`);
  await expect(writeAtomic(folder, "new")).rejects.toThrow("this is a folder");
  await expect(writeAtomic(`${path}/below`, "new")).rejects.toThrow("a part of the path is a file");
  expect(text()).toBe("old");
});

test("a source that fails half way leaves the old file and nothing else", async () => {
  const { folder, path, text } = oldFile();
  function* pieces() {
    yield "x".repeat(3_000_000);
    throw new Error("broken source");
  }
  await expect(writeAtomic(path, pieces())).rejects.toThrow("broken source");
  expect([text(), fs.readdirSync(folder)]).toEqual(["old", ["dusk.graph.json"]]);
});

onLinux("says that the disk is full", async () => {
  await expect(writeAtomic("/dev/full", "new")).rejects.toThrow("cannot be written: the disk is full");
});

onLinux("a write that the system cuts short leaves the old file and nothing else", () => {
  const { folder, path, text } = oldFile();
  const limited = ["-c", 'ulimit -f 4096; exec "$@"', "sh", process.execPath, ...WRITER, path, String(SIZE)];
  expect(execFileSync("sh", limited, { encoding: "utf8" })).toContain("the file is larger than the disk allows");
  expect([text(), fs.readdirSync(folder)]).toEqual(["old", ["dusk.graph.json"]]);
});

test("killed in the middle of a save, the old or the new file is whole", async () => {
  const { folder, path, text } = oldFile();
  const leftovers = () => fs.readdirSync(folder).filter((name) => name.endsWith(".tmp"));
  // A temporary file that is left shows that the kill did land inside a save.
  while (leftovers().length < 2) {
    const before = leftovers().length;
    const writer = spawn(process.execPath, [...WRITER, path, String(SIZE)]);
    await once(writer.stdout, "data");
    await expect.poll(() => leftovers().length, { interval: 1, timeout: 30_000 }).toBeGreaterThan(before);
    writer.kill("SIGKILL");
    await once(writer, "exit");
    expect(["a", "b"].some((letter) => text() === letter.repeat(SIZE))).toBe(true);
  }

  const [stale, recent] = leftovers();
  fs.utimesSync(join(folder, stale), 0, 0);
  await writeAtomic(path, "new");
  expect(leftovers()).toEqual([recent]);
});
