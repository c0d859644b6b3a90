import type { VNode } from 'preact';
import { Button } from '../../kit/buttons';
import { Buttons, Notice } from '../../kit/layout';
import { to } from '../../shell/paths';
import { useWebhooks } from './use-webhooks';

/** On the desk's front, while any webhook is switched off. */
export function WebhookAlarm(): VNode | null {
  const off = useWebhooks(30_000).data?.items.filter(({ offReason }) => offReason !== null) ?? [];
  if (off.length === 0) return null;
  return (
    <Notice tone="bad">
      <p role="alert">
        <b>{off.length === 1 ? 'A webhook is' : `${off.length} webhooks are`} switched off.</b>{' '}
        Nothing is being posted to {[...new Set(off.map(({ host }) => host))].join(' or ')}.
      </p>
      <Buttons>
        <Button href={to.desk('/webhooks')}>See why</Button>
      </Buttons>
    </Notice>
  );
}
