import { layoutOf } from "../../src-core/facade/build-layout.ts";
import type { Layout } from "../../src-core/facade/layout.ts";
import type { Session } from "../engine/session.ts";

/** The layout of the scene that is shown, with the buildings that the rule sees in it. */
export function sessionLayout(session: Session): Layout {
  return layoutOf(session.scene, session.rule.groupField);
}
