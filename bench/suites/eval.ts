import { statSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, costOf, example, generateArguments, medianCost, withCommandLine } from "../processes.ts";
import type { Suite } from "../suite.ts";

const BARE_PARSE = 'JSON.parse(require("node:fs").readFileSync("city.scene.json", "utf8"))';

/** `lamplighter eval` from start to end, beside a process that only parses the same scene. */
const suite: Suite = ({ placements }) =>
  withCommandLine((folder) => {
    costOf([COMMAND, ...generateArguments(placements)], folder);
    const parse = medianCost(["--eval", BARE_PARSE], folder);
    const whole = medianCost(
      [COMMAND, "eval", example("evening-windows"), "--scene", "city.scene.json", "--json"],
      folder,
    );
    return {
      sceneMegabytes: statSync(join(folder, "city.scene.json")).size / 1e6,
      jsonParseMs: parse.ms,
      evalMs: whole.ms,
      evalOverParse: whole.ms / parse.ms,
      evalMegabytes: whole.megabytes,
    };
  });

export default suite;
