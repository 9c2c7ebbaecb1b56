import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KERNEL_BYTES_FILE, kernelBytesSource } from "./kernel-source.ts";

test("the assembled kernel is what kernel.wat gives (if not, run `npm run kernel`)", async () => {
  expect(readFileSync(KERNEL_BYTES_FILE, "utf8").replaceAll("\r\n", "\n")).toBe(await kernelBytesSource());
});
