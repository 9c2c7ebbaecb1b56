import { expect, test, vi } from "vitest";
import { ensureLibrariesOf, ensurePrograms } from "./system-packages.ts";

/** A fresh Ubuntu 24.04, whose apt knows no package until its lists are updated. */
const aptCalls = vi.hoisted(() => []);
vi.mock("./processes.ts", () => ({
  isRoot: () => true,
  findProgram: (name) => (name === "apt-get" ? name : null),
  say: () => undefined,
  runShown: async (_, args) => {
    aptCalls.push(args.join(" "));
    return 0;
  },
  outputOf: async (program) => {
    if (program === "ldd") return aptCalls.some((call) => call.includes("libasound2t64")) ? "" : "not found";
    return aptCalls.length > 0 ? "libasound2t64\n" : "";
  },
}));

test.runIf(process.platform === "linux")("updates apt's lists once, before it looks anything up", async () => {
  expect(await ensureLibrariesOf("electron")).toBe(true);
  expect(await ensurePrograms({ Xvfb: "xvfb" })).toBe(true);
  expect(aptCalls).toEqual(
    [/ update$/, /install -y .* libasound2t64$/, /install -y .* xvfb$/].map((call) => expect.stringMatching(call)),
  );
});
