import type { VNode } from 'preact';
import { Button } from '../kit/buttons';
import { Buttons } from '../kit/layout';
import { useLeague } from '../session/league';

/** An organizer's way to the corrections. */
export function SomethingWrong({ href }: { href: string }): VNode | null {
  if (!useLeague().isOrganizer) return null;
  return (
    <Buttons>
      <Button href={href}>Something is wrong</Button>
    </Buttons>
  );
}
