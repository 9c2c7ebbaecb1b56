import type { Handle } from "../scene/scene.ts";
import type { Rect } from "./viewport.ts";

/** What a camera is to show: the first picture, everything, a placement, a building by name, or part of the view. */
export type Aim = "home" | "all" | { handle: Handle } | { building: string } | { rect: Rect };
