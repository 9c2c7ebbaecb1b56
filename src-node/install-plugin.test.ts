import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installPlugin } from "./install-plugin.ts";
import { commandLine } from "./installation.ts";
import { tempFolder } from "./testing/temp-folder.ts";

function projectWith(text: string | Buffer, name = "City.uproject") {
  const folder = tempFolder();
  writeFileSync(join(folder, name), text);
  return { folder, project: join(folder, name), plugin: join(folder, "Plugins", "Lamplighter") };
}

test("it installs and records the command; an update drops old modules and keeps the team's files", async () => {
  const descriptor = Buffer.from('\ufeff{"FileVersion":3,"Plugins":[{"Name":"Niagara","Enabled":false}]}', "utf16le");
  const { project, plugin } = projectWith(descriptor);
  expect(await installPlugin(project)).toMatch(/^Installed .*\nThe project turns off Niagara/);
  expect(JSON.parse(readFileSync(join(plugin, "command.json"), "utf8"))).toEqual(commandLine());

  const [old, theirs] = ["Python/lamplighter/old.py", "M_Glass.uasset"].map((name) => join(plugin, "Content", name));
  for (const path of [old, theirs]) writeFileSync(path, "");
  expect(await installPlugin(project)).toMatch(/^Updated/);
  expect([old, theirs, join(plugin, "Content/Python/init_unreal.py")].map(existsSync)).toEqual([false, true, true]);
  expect(readFileSync(project)).toEqual(descriptor);
});

test.each([
  ['{"FileVersion":3}', "City.json", "not a .uproject"],
  ['{"FileVersion":', "City.uproject", "line 1"],
  ["[]", "City.uproject", "not an Unreal project"],
  ['{"FileVersion":3,"EngineAssociation":"4.27"}', "City.uproject", "needs Unreal 5"],
])("%s in %s is refused, and nothing is written", async (text, name, reason) => {
  const { folder, project } = projectWith(text, name);
  await expect(installPlugin(project)).rejects.toThrow(reason);
  expect(readdirSync(folder)).toEqual([name]);
});

test("a team's own plugin of the same name is left alone", async () => {
  const { project, plugin } = projectWith('{"FileVersion":3}');
  mkdirSync(plugin, { recursive: true });
  writeFileSync(join(plugin, "Lamplighter.uplugin"), "theirs");
  await expect(installPlugin(project)).rejects.toThrow("another plugin");
  expect(readdirSync(plugin)).toEqual(["Lamplighter.uplugin"]);
});
