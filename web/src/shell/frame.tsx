import type { ComponentChildren, VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { reachable } from '../api/connection';
import { Announcement } from '../kit/announce';
import { useCell } from '../kit/cell';
import { Notice } from '../kit/layout';
import { Failed } from '../kit/loaded';
import { CAN_STORE } from '../kit/storage';
import { to } from './paths';

interface FrameProps {
  /** What goes in the black band, in place of the product's name. */
  band?: ComponentChildren;
  children: ComponentChildren;
}

/** What is around every screen. */
export function Frame({ band, children }: FrameProps): VNode {
  const isReachable = useCell(reachable);
  return (
    <div class="frame">
      <header class="band">
        {band ?? (
          <a class="brand" href={to.start}>
            <bdi>Paymaster</bdi>
          </a>
        )}
      </header>
      <div class="offline" role="status">
        {!isReachable && <p>Offline. This may be out of date, and nothing can be saved yet.</p>}
      </div>
      <main>
        {!CAN_STORE && (
          <Notice tone="bad">
            This browser blocks cookies and site data, so closing the page signs you out and loses
            unsaved work. Allow them in its settings.
          </Notice>
        )}
        <Guarded>{children}</Guarded>
      </main>
      <Announcement />
    </div>
  );
}

/** A fault in one screen leaves the way to the others open. */
function Guarded({ children }: { children: ComponentChildren }): VNode {
  const [fault, clear] = useErrorBoundary(reportError) as [unknown, () => void];
  useEffect(clear, [useLocation().url]);
  if (!fault) return <>{children}</>;
  return <Failed reason="This screen went wrong." retry={location.reload.bind(location)} />;
}
