/**
 * FNV-1a and the SplitMix64 finaliser, on 64-bit numbers held as two 32-bit halves: BigInt is far slower.
 * Results go into the caller's `Hash`, so that a draw allocates nothing.
 */
export type Hash = Int32Array;

export const HIGH = 0;
export const LOW = 1;

/** The FNV prime is 2^40 plus this. */
const PRIME_LOW = 0x1b3;

export function newHash(): Hash {
  return Int32Array.of(0xcbf29ce4, 0x84222325);
}

function timesPrimeHigh(high: number, low: number): number {
  const carry = (Math.imul(low >>> 16, PRIME_LOW) + (Math.imul(low & 0xffff, PRIME_LOW) >>> 16)) >>> 16;
  return (Math.imul(high, PRIME_LOW) + (low << 8) + carry) | 0;
}

/** Continues `from` with the four bytes of `word`, low byte first, then with some bytes. */
export function absorb(into: Hash, from: Hash, word: number, bytes: Uint8Array, start: number, end: number): void {
  let high = from[HIGH];
  let low = from[LOW];
  for (let shift = 0; shift < 32; shift += 8) {
    low ^= (word >>> shift) & 0xff;
    high = timesPrimeHigh(high, low);
    low = Math.imul(low, PRIME_LOW);
  }
  for (let at = start; at < end; at++) {
    low ^= bytes[at];
    high = timesPrimeHigh(high, low);
    low = Math.imul(low, PRIME_LOW);
  }
  into[HIGH] = high;
  into[LOW] = low;
}

export function absorbByte(hash: Hash, byte: number): void {
  const low = hash[LOW] ^ byte;
  hash[HIGH] = timesPrimeHigh(hash[HIGH], low);
  hash[LOW] = Math.imul(low, PRIME_LOW);
}

/** The upper half of the unsigned product of two 32-bit numbers. */
function carryOf(a: number, b: number): number {
  const middle = (Math.imul(a >>> 16, b & 0xffff) + (Math.imul(a & 0xffff, b & 0xffff) >>> 16)) | 0;
  const cross = (Math.imul(a & 0xffff, b >>> 16) + (middle & 0xffff)) | 0;
  return (Math.imul(a >>> 16, b >>> 16) + (middle >>> 16) + (cross >>> 16)) | 0;
}

export function finalise(hash: Hash): void {
  let high = hash[HIGH];
  let low = hash[LOW];
  low ^= (low >>> 30) | (high << 2);
  high ^= high >>> 30;
  high = (Math.imul(high, 0x1ce4e5b9) + Math.imul(low, 0xbf58476d | 0) + carryOf(low, 0x1ce4e5b9)) | 0;
  low = Math.imul(low, 0x1ce4e5b9);
  low ^= (low >>> 27) | (high << 5);
  high ^= high >>> 27;
  high = (Math.imul(high, 0x133111eb) + Math.imul(low, 0x94d049bb | 0) + carryOf(low, 0x133111eb)) | 0;
  low = Math.imul(low, 0x133111eb);
  hash[LOW] = low ^ ((low >>> 31) | (high << 1));
  hash[HIGH] = high ^ (high >>> 31);
}

/** The top 53 bits as a fraction, from 0 up to 1. */
export function unitOf(hash: Hash): number {
  return ((hash[HIGH] >>> 0) * 2 ** 21 + (hash[LOW] >>> 11)) / 2 ** 53;
}
