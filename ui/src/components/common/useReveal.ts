import { useEffect, useRef } from "preact/hooks";

/** Scrolls an element to the top of its list each time `reason` changes to something truthy. */
export function useReveal<E extends HTMLElement>(reason: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => {
    if (reason) ref.current?.scrollIntoView({ block: "start" });
  }, [reason]);
  return ref;
}
