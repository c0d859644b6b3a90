import type { VNode } from 'preact';
import { Button } from '../kit/buttons';
import { useLeague } from '../session/league';

/** Opens a printable sheet. The sheets take a cookie and no token, so it signs in on the way. */
export function SheetButton({ path, children }: { path: string; children: string }): VNode {
  return (
    <form class="contents" method="post" action={`/sign-in?next=${path}`}>
      <input type="hidden" name="token" value={useLeague().session.token} />
      <Button submit>{children}</Button>
    </form>
  );
}
