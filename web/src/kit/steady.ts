import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Longer than the gap in a double tap, and than a finger takes to land once it is on its way. */
const STEADY_MS = 700;

const ANY_CHANGE = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['open'],
};

/**
 * Whether an element has kept its place and its meaning for long enough to have been seen. Until
 * then, a tap on it was meant for whatever was there before.
 */
export function useSteady(element: RefObject<HTMLElement>, meaning: unknown[]): boolean {
  const [isSteady, setSteady] = useState(false);
  useLayoutEffect(() => {
    let place: number | undefined;
    let waiting: number | undefined;
    const look = (): void => {
      // `offsetTop` ignores scrolling. The dialog's own is added, since a dialog grows upwards.
      const { current } = element;
      const now = (current?.offsetTop ?? 0) + (current?.closest('dialog')?.offsetTop ?? 0);
      if (now === place) return;
      place = now;
      setSteady(false);
      clearTimeout(waiting);
      waiting = setTimeout(setSteady, STEADY_MS, true);
    };
    const page = new MutationObserver(look);
    page.observe(document.body, ANY_CHANGE);
    look();
    return () => {
      page.disconnect();
      clearTimeout(waiting);
    };
  }, meaning);
  return isSteady;
}
