import type { Rule } from "../../src-core/rule/rule.ts";
import type { State } from "../../src-core/state/state.ts";
import type { JobControls } from "../stores/jobs.ts";
import { readSceneFile, withLinkedFiles } from "./read-scene-file.ts";
import { type Report, reportOf, type SceneView, sceneViewOf } from "./report.ts";
import type { LoadedScene, Session } from "./session.ts";

/** The worker's own calls, beside those of the features' services. */
export class WorkerApi {
  private readonly prepared = new Map<string, LoadedScene>();
  private reportedRevision = -1;

  constructor(private readonly session: Session) {}

  /** Takes a lock, which the page waits for: a worker that dies sends no event, but its locks are released. */
  start(lock: string, onSceneChange: () => void): Promise<void> {
    this.session.onSceneChange = onSceneChange;
    return new Promise((held) => {
      navigator.locks.request(lock, () => new Promise(() => held()));
    });
  }

  /** `view` is given only when the scene has changed. */
  evaluate(inputs: { rule?: Rule; state?: State }): { report: Report; view?: SceneView } {
    const { session } = this;
    session.setInputs(inputs);
    const view = session.sceneRevision === this.reportedRevision ? undefined : sceneViewOf(session);
    const report = reportOf(session);
    this.reportedRevision = session.sceneRevision;
    return { report, view };
  }

  /** Reads a scene without showing it, so that a load that fails or is cancelled changes nothing. */
  async prepareScene(path: string, controls: JobControls): Promise<void> {
    this.prepared.set(path, await readSceneFile(path, controls));
  }

  adoptScene(path: string | undefined): void {
    this.session.setScene(path === undefined ? undefined : this.prepared.get(path));
    this.prepared.clear();
  }

  async reloadLinkedFiles(): Promise<void> {
    const { loaded } = this.session;
    const relinked = loaded && (await withLinkedFiles(loaded.scene, loaded.path));
    if (loaded === this.session.loaded) this.session.setScene(relinked);
  }

  leaveStandIn(): void {
    this.session.showInstead(undefined);
  }
}
