import { type ReactNode, useEffect, useRef } from "react";
import "./preview.css";

/** Shows a picture from `stillOf`, as wide as its parent. */
export function Bitmap({ bitmap, label }: { bitmap: ImageBitmap; label: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => canvas.current?.getContext("2d")?.drawImage(bitmap, 0, 0), [bitmap]);
  const { width, height } = bitmap;
  return <canvas ref={canvas} className="preview-still" width={width} height={height} role="img" aria-label={label} />;
}
