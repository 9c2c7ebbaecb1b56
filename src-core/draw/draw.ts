import { absorb, absorbByte, finalise, type Hash, HIGH, LOW, newHash } from "./hash.ts";

/** Each use of chance has its own purpose, so that uses with one seed are independent. */
export const PURPOSE = { probability: 0, priority: 1, chance: 2, value: 3, jitter: 4, flicker: 5 } as const;

const encoder = new TextEncoder();

function absorbText(hash: Hash, text: string): void {
  const bytes = encoder.encode(text);
  absorb(hash, hash, bytes.length, bytes, 0, bytes.length);
}

/** The part of a draw that every key of a domain shares. */
export function drawPrefix(purpose: number, seed: number, domain: string): Hash {
  const hash = newHash();
  absorbByte(hash, purpose);
  absorb(hash, hash, seed, new Uint8Array(0), 0, 0);
  absorbText(hash, domain);
  return hash;
}

/** One draw, as an unsigned 64-bit number. `Drawer` does the same for a scene's rows, in bulk. */
export function draw(purpose: number, seed: number, domain: string, key: string): bigint {
  const hash = drawPrefix(purpose, seed, domain);
  absorbText(hash, key);
  finalise(hash);
  return (BigInt(hash[HIGH] >>> 0) << 32n) | BigInt(hash[LOW] >>> 0);
}
