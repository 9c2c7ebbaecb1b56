import { mkdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { readBytes, watchFiles, writeAtomic } from "./files.ts";
import { tempFolder } from "./testing/temp-folder.ts";

test("reads bytes, and refuses in plain words what it cannot read", async () => {
  const folder = tempFolder();
  const path = `${folder}/a.json`;
  await expect(readBytes(path)).rejects.toThrow(`${path}: cannot be read: there is no such file or folder`);
  await expect(readBytes(folder)).rejects.toThrow("this is a folder, not a file");
  writeFileSync(path, "ab");
  expect(await readBytes(path)).toEqual(Uint8Array.of(97, 98));
  truncateSync(path, 500_000_001);
  await expect(readBytes(path)).rejects.toThrow("the file has 501 MB, and the limit is 500 MB");
});

test("a watch sees a file made, replaced and removed, and outlives its folder", async () => {
  const folder = `${tempFolder()}/out`;
  const path = `${folder}/a.json`;
  const seen: string[] = [];
  onTestFinished(watchFiles([path, `${folder}/still.json`], (changed) => seen.push(changed)));
  const changes = [
    () => writeAtomic(path, "1"),
    () => writeAtomic(path, "2"),
    () => rmSync(folder, { recursive: true }),
    () => [mkdirSync(folder), writeFileSync(path, "3")],
  ];
  for (const [done, change] of changes.entries()) {
    await change();
    await expect.poll(() => seen, { timeout: 20_000 }).toEqual(Array(done + 1).fill(path));
  }
});
