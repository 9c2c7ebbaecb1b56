import { writeFileSync } from "node:fs";
import { KERNEL_BYTES_FILE, kernelBytesSource } from "./kernel-source.ts";

writeFileSync(KERNEL_BYTES_FILE, await kernelBytesSource());
