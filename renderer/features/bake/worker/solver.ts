import { expose } from "comlink";
import { TASKS } from "../../../../src-core/bake/threads.ts";

expose(TASKS);
