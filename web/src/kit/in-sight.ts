import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Scrolls an element clear of the bars whenever there is another `answer` for it to show. */
export function useInSight<Shown extends HTMLElement>(answer: unknown): RefObject<Shown> {
  const element = useRef<Shown>(null);
  useEffect(() => {
    // What is in a bar is in sight already.
    if (answer && !element.current?.closest('.bar')) {
      element.current?.scrollIntoView({ block: 'nearest' });
    }
  }, [answer]);
  return element;
}
