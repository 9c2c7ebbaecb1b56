/** Linear, from 0 to 1, as Unreal stores it. */
export interface LinearColor {
  r: number;
  g: number;
  b: number;
}

/** Hue in degrees; saturation and brightness from 0 to 100, of the colour as a screen shows it. */
export interface Hsv {
  hue: number;
  saturation: number;
  brightness: number;
}

function encode(linear: number): number {
  const value = Math.min(Math.max(linear, 0), 1);
  return value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
}

function decode(shown: number): number {
  const linear = shown <= 0.04045 ? shown / 12.92 : ((shown + 0.055) / 1.055) ** 2.4;
  return Number(linear.toFixed(4));
}

export function toHex({ r, g, b }: LinearColor): string {
  const bytes = [r, g, b].map((channel) => Math.round(encode(channel) * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`.toUpperCase();
}

export function fromHex(text: string): LinearColor | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1];
  if (!digits) return undefined;
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  const [r, g, b] = [0, 2, 4].map((start) => decode(Number.parseInt(full.slice(start, start + 2), 16) / 255));
  return { r, g, b };
}

export function toHsv(color: LinearColor): Hsv {
  const [r, g, b] = [color.r, color.g, color.b].map(encode);
  const most = Math.max(r, g, b);
  const chroma = most - Math.min(r, g, b);
  if (chroma === 0) return { hue: 0, saturation: 0, brightness: most * 100 };
  const sixths = [(g - b) / chroma + 6, (b - r) / chroma + 2, (r - g) / chroma + 4][[r, g, b].indexOf(most)];
  return { hue: (sixths % 6) * 60, saturation: (chroma / most) * 100, brightness: most * 100 };
}

export function fromHsv({ hue, saturation, brightness }: Hsv): LinearColor {
  const [r, g, b] = [5, 3, 1].map((offset) => {
    const turn = (offset + hue / 60) % 6;
    return decode((brightness / 100) * (1 - (saturation / 100) * Math.max(0, Math.min(turn, 4 - turn, 1))));
  });
  return { r, g, b };
}
