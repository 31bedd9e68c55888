import { useLayoutEffect, useRef } from "preact/hooks";

/** Takes the keyboard, because the button that led here has left the page. */
export function ScreenTitle({ text }: { text: string }) {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => ref.current?.focus(), []);
  return (
    <h1 ref={ref} tabIndex={-1}>
      {text}
    </h1>
  );
}
