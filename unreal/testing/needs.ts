/** For `describe.skipIf`: a missing tool skips its tests on a desk, and fails them under CI. */
export function lacks(tool: string | null | undefined, name: string): boolean {
  if (!tool && process.env.CI) throw new Error(`${name} is missing, and CI must run the tests that need it`);
  return !tool;
}
