import type { Webhook } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Action, ConfirmedAction } from '../../kit/action';
import { announce } from '../../kit/announce';
import { Buttons, Notice, Tag } from '../../kit/layout';
import { Row } from '../../kit/rows';
import { Segmented } from '../../kit/taps';
import { counted, listed, moment } from '../../kit/wording';
import { FORMAT_NAMES, WHY_OFF } from './wording';

const MISSED = [
  { value: false, label: 'Post it' },
  { value: true, label: 'Skip it' },
];

export function WebhookRow(webhook: Webhook): VNode {
  const { id, host, format, kinds, organizerName, offReason, nextTryAt } = webhook;
  const [testFailure, setTestFailure] = useState<string | null>(null);
  const isUsable = offReason !== 'deleted_in_discord' && offReason !== 'server_off';
  const trouble = offReason ? 'Switched off' : nextTryAt && 'Failing';
  return (
    <Row
      title={<b>{host}</b>}
      note={listed(
        FORMAT_NAMES[format],
        kinds && `${counted(kinds.length, 'kind')} of event`,
        organizerName && `run by ${organizerName}`,
      )}
      figure={<Tag tone={trouble ? 'bad' : 'good'}>{trouble ?? 'On'}</Tag>}
    >
      {offReason && <Notice tone="bad">{WHY_OFF[offReason]}</Notice>}
      <Deliveries {...webhook} />
      <Buttons>
        {isUsable && trouble && <Resume {...webhook} />}
        {isUsable && (
          <Action
            route="POST /v1/webhooks/{id}/test"
            input={{ id }}
            label={`Send a test to ${host}`}
            onDone={({ failure }) => {
              setTestFailure(failure);
              if (failure === null) announce('The test arrived');
            }}
          >
            Send a test
          </Action>
        )}
        <ConfirmedAction
          route="DELETE /v1/webhooks/{id}"
          input={{ id }}
          text="Remove"
          label={`Remove the webhook to ${host}`}
          title="Remove the webhook"
          submit="Remove it"
          look="danger"
          done="Removed"
        >
          <p>Nothing more is posted to {host}, and this server forgets the address.</p>
        </ConfirmedAction>
      </Buttons>
      {testFailure && (
        <p class="refusal" role="alert">
          The test failed. {testFailure}.
        </p>
      )}
    </Row>
  );
}

function Deliveries({ lastDeliveryAt, lastFailureAt, lastFailure, nextTryAt }: Webhook): VNode {
  return (
    <div>
      <p>Last delivery: {lastDeliveryAt ? moment(lastDeliveryAt) : 'none yet'}</p>
      {lastFailureAt && (
        <p>
          Last failure: {moment(lastFailureAt)}. {lastFailure}.
        </p>
      )}
      {nextTryAt && <p>Next try: {moment(nextTryAt)}</p>}
    </div>
  );
}

function Resume({ id, host, offReason }: Webhook): VNode {
  const [skipMissed, setSkipMissed] = useState(false);
  const text = offReason ? 'Switch on' : 'Try now';
  return (
    <ConfirmedAction
      route="POST /v1/webhooks/{id}/resume"
      input={{ id, body: { skipMissed } }}
      text={text}
      label={`${text}: ${host}`}
      look="primary"
      done={offReason ? 'Switched on' : 'Trying now'}
    >
      <p>The league's news goes to {host}, in your name.</p>
      {offReason !== 'went_back' && (
        <Segmented
          label="What it has missed"
          choices={MISSED}
          value={skipMissed}
          onChange={setSkipMissed}
        />
      )}
    </ConfirmedAction>
  );
}
