// Writes a large file over and over, in turn all "a" and all "b", until it fails or is killed.
import { writeAtomic } from "../write-atomic.ts";

const [path, size] = process.argv.slice(2);
try {
  for (let turn = 0; ; turn++) {
    await writeAtomic(path, Array(8).fill("ab"[turn % 2].repeat(Number(size) / 8)));
    process.stdout.write(".");
  }
} catch (error) {
  process.stdout.write((error as Error).message);
}
