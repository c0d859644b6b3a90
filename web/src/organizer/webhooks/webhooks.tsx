import type { VNode } from 'preact';
import { Columns, Section } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { DeskScreen } from '../desk-screen';
import { NewWebhookForm } from './new-webhook';
import { useWebhooks } from './use-webhooks';
import { WebhookRow } from './webhook-row';

export function Webhooks(): VNode {
  const read = useWebhooks(3000);
  return (
    <DeskScreen title="Webhooks" subtitle="The league's news, posted as it happens.">
      <Columns>
        <Section title="Posting to">
          <Listed
            list={{ ...read, data: read.data?.items }}
            empty="Nothing is posted anywhere yet."
          >
            {(webhook) => <WebhookRow key={webhook.id} {...webhook} />}
          </Listed>
        </Section>
        <Section title="A new webhook">
          <NewWebhookForm />
        </Section>
      </Columns>
    </DeskScreen>
  );
}
