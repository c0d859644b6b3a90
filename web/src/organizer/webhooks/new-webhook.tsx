import type { NewWebhook, WebhookWithSecret } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../../kit/action';
import { binder } from '../../kit/binder';
import { Dialog } from '../../kit/dialog';
import { TextField } from '../../kit/fields';
import { Stack } from '../../kit/layout';
import { Copyable } from '../../kit/share';
import { Segmented } from '../../kit/taps';
import { useLeague } from '../../session/league';
import { FORMAT_NAMES } from './wording';

const FORMATS = (['discord', 'standard'] as const).map((value) => ({
  value,
  label: FORMAT_NAMES[value],
}));

const HINTS = {
  discord: {
    gets: "Pairings, results and each round's digest, for all in the channel to read.",
    address: "In Discord: the channel's settings, Integrations, Webhooks, Copy Webhook URL.",
  },
  standard: {
    gets: 'Every event of the league, as signed JSON.',
    address: "The program's author has it.",
  },
};

export function NewWebhookForm(): VNode {
  const { id } = useLeague().league;
  const [body, setBody] = useState<NewWebhook>({ url: '', format: 'discord' });
  const [made, setMade] = useState<WebhookWithSecret>();
  const field = binder(body, setBody);
  const { gets, address } = HINTS[body.format];
  return (
    <Stack>
      <Form
        route="POST /v1/leagues/{id}/webhooks"
        input={{ id, body }}
        submit="Set it up"
        done="Set up. Now send it a test"
        onDone={(webhook) => {
          setBody({ ...body, url: '' });
          setMade(webhook);
        }}
      >
        <Segmented label="Post to" hint={gets} choices={FORMATS} {...field('format')} />
        <TextField
          label="Address"
          hint={address}
          placeholder="https://"
          required
          {...field('url')}
        />
      </Form>
      {/* Discord checks no signature, so its secret is of no use to anyone. */}
      {made?.format === 'standard' && (
        <Dialog title="Its secret" onClose={setMade.bind(null, undefined)}>
          <NewSecret secret={made.secret} />
        </Dialog>
      )}
    </Stack>
  );
}

/** It is null when the answer was a retry's, which repeats no secret. */
function NewSecret({ secret }: { secret: string | null }): VNode {
  if (secret === null) {
    return <p>The secret was lost on its way here. Remove the webhook, and set it up again.</p>;
  }
  return (
    <>
      <p>
        The program needs this to know that a message comes from this league. It is shown only now.
      </p>
      <Copyable text={secret}>Copy the secret</Copyable>
    </>
  );
}
