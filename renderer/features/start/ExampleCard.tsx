import { type ReactNode, useEffect, useRef, useState } from "react";
import { useScene } from "../../stores/scene.ts";
import { type Example, pictureOf } from "./examples.ts";

function Picture({ path }: { path: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painted, setPainted] = useState(false);
  const sceneIsLoading = useScene(({ loading }) => loading !== undefined);
  useEffect(() => {
    const element = canvas.current;
    if (!element || sceneIsLoading || painted) return undefined;
    const observer = new IntersectionObserver(async (entries) => {
      const bitmap = entries.some(({ isIntersecting }) => isIntersecting) && (await pictureOf(path));
      if (!bitmap) return;
      element.width = bitmap.width;
      element.height = bitmap.height;
      element.getContext("2d")?.drawImage(bitmap, 0, 0);
      setPainted(true);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [path, sceneIsLoading, painted]);
  return <canvas ref={canvas} data-painted={painted} />;
}

export function ExampleCard({ example, onOpen }: { example: Example; onOpen: () => void }): ReactNode {
  const { path, title, description } = example;
  return (
    <button type="button" className="start-example" title={description} onClick={onOpen}>
      <Picture path={path} />
      <strong className="ui-truncate">{title}</strong>
      <span className="start-description">{description}</span>
    </button>
  );
}
