import type { VNode } from 'preact';
import { useRead } from '../../api/read';
import { DialogButton } from '../../kit/dialog';
import { Loaded } from '../../kit/loaded';
import { Copyable } from '../../kit/share';

export function DigestButton({ roundId }: { roundId: string }): VNode {
  return (
    <DialogButton text="The digest" title="For the club's chat">
      {() => <Digest id={roundId} />}
    </DialogButton>
  );
}

/** A chat limits a message's length, so a big night comes in parts. */
function Digest({ id }: { id: string }): VNode {
  return (
    <Loaded read={useRead('GET /v1/rounds/{id}/digest', { id })}>
      {({ messages }) =>
        messages.map((text, index) => (
          <Copyable key={text} text={text}>
            {messages.length > 1 ? `Copy part ${index + 1} of ${messages.length}` : 'Copy it'}
          </Copyable>
        ))
      }
    </Loaded>
  );
}
