import type { Mode } from "../evaluate/evaluation.ts";
import { type KeyBytes, keyBytesOf } from "../scene/key-bytes.ts";
import type { Rows } from "../scene/rows.ts";
import { compareInstanceOrder, domainOf, indexOf, type Scene } from "../scene/scene.ts";
import { compareBytes } from "../text/order.ts";
import { drawPrefix } from "./draw.ts";
import { absorb, finalise, type Hash, HIGH, LOW, newHash, unitOf } from "./hash.ts";

const ZERO_DIGIT = 48;
const digits = new Uint8Array(10);

/** The draws of a scene's rows for one mode, purpose and seed. */
export class Drawer {
  private readonly hash = newHash();
  private readonly prefixes: Hash[];
  private readonly keyBytes: KeyBytes;
  private readonly byIndex: boolean;
  private highs?: Uint32Array;

  constructor(
    private readonly scene: Scene,
    mode: Mode,
    purpose: number,
    seed: number,
  ) {
    this.byIndex = mode === "instanceOrder";
    this.prefixes = (this.byIndex ? [""] : scene.domains).map((domain) => drawPrefix(purpose, seed, domain));
    this.keyBytes = keyBytesOf(scene);
  }

  unit(row: number): number {
    return unitOf(this.draw(row));
  }

  /** The unit of each of `rows`, in step with them. */
  units(rows: Rows): Float64Array {
    const units = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) units[i] = this.unit(rows[i]);
    return units;
  }

  /**
   * The upper 32 bits of draws, by the scene's row. They settle nearly every comparison, and are kept, so that
   * dragging a slider draws nothing again. Zero means not drawn yet: see `drawHigh`.
   */
  knownHighs(): Uint32Array {
    this.highs ??= new Uint32Array(this.scene.rowCount);
    return this.highs;
  }

  drawHigh(highs: Uint32Array, row: number): void {
    highs[row] = this.draw(row)[HIGH];
  }

  /** Draw order, of rows whose highs are drawn. */
  readonly compare = (a: number, b: number): number => {
    const highs = this.knownHighs();
    return (
      highs[a] - highs[b] ||
      (this.draw(a)[LOW] >>> 0) - (this.draw(b)[LOW] >>> 0) ||
      this.compareNames(a, b) ||
      compareInstanceOrder(this.scene, a, b)
    );
  };

  private compareNames(a: number, b: number): number {
    const { scene } = this;
    if (this.byIndex) return compareBytes(String(indexOf(scene, a)), String(indexOf(scene, b)));
    return compareBytes(domainOf(scene, a), domainOf(scene, b)) || compareBytes(scene.keys[a], scene.keys[b]);
  }

  private draw(row: number): Hash {
    if (this.byIndex) this.absorbIndex(indexOf(this.scene, row));
    else {
      const { bytes, offsets } = this.keyBytes;
      const start = offsets[row] | 0;
      const end = offsets[row + 1] | 0;
      absorb(this.hash, this.prefixes[this.scene.domainIds[row]], end - start, bytes, start, end);
    }
    finalise(this.hash);
    return this.hash;
  }

  private absorbIndex(index: number): void {
    let start = digits.length;
    for (let rest = index; rest > 0 || start === digits.length; rest = Math.floor(rest / 10)) {
      digits[--start] = ZERO_DIGIT + (rest % 10);
    }
    absorb(this.hash, this.prefixes[0], digits.length - start, digits, start, digits.length);
  }
}
