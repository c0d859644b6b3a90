import type { AmendmentWarning, Fault } from 'paymaster/api';
import type { VNode } from 'preact';
import type { Read } from '../../api/read';
import { Refusal } from '../../kit/buttons';
import { Notice } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { to } from '../../shell/paths';

import './outcome.css';
import type { Failure } from '../../api/failure';

interface Foreseen {
  changes: string[];
  warnings?: AmendmentWarning[];
}

/** What is in the way is pointed to as `/events/{id}`, `/units/{id}` or `/pilots/{id}`. */
export const idAt = ({ pointer }: Fault): string => pointer.slice(pointer.lastIndexOf('/') + 1);

/** A correction's dry run, in words. */
export function Outcome({ preview }: { preview: Read<Foreseen> }): VNode {
  const { failure } = preview;
  if (failure?.code === 'cannot_rewind' && failure.faults.length > 0) {
    return <EventsInTheWay failure={failure} />;
  }
  if (failure?.isTransient === false) return <Refusal of={preview} />;
  return (
    <Loaded read={preview}>
      {(answer) => (
        <>
          <Told title="What will change" lines={answer.changes} />
          <Told
            tone="bad"
            title="What is left as it is"
            lines={answer.warnings?.map(({ detail }) => detail) ?? []}
          />
        </>
      )}
    </Loaded>
  );
}

/** Lines such as "Iron Magpies: …" go under one heading. */
function bySubject(lines: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const line of lines) {
    const [, subject = '', phrase = line] = /^(.*?): (.*)$/s.exec(line) ?? [];
    groups.set(subject, [...(groups.get(subject) ?? []), phrase]);
  }
  return groups;
}

function Told(props: { title: string; lines: string[]; tone?: 'bad' }): VNode | null {
  if (props.lines.length === 0) return null;
  return (
    <Notice tone={props.tone}>
      <p class="kind">{props.title}</p>
      {[...bySubject(props.lines)].map(([subject, phrases]) => (
        <div key={subject} class="told">
          {subject && <h3>{subject}</h3>}
          <ul>
            {phrases.map((phrase, index) => (
              <li key={index}>{phrase}</li>
            ))}
          </ul>
        </div>
      ))}
    </Notice>
  );
}

function EventsInTheWay({ failure: { faults, message } }: { failure: Failure }): VNode {
  // The server lists what is in the way, and ends with what to do instead.
  const advice = message.slice(message.lastIndexOf('. ') + 2);
  return (
    <Notice tone="bad">
      <p role="alert">
        <b>Too much has happened since.</b> {advice} In the way:
      </p>
      <Rows>
        {faults.map((fault) => (
          <Row
            key={fault.pointer}
            href={to.mend('events', idAt(fault))}
            title={<span class="plain">{fault.detail}</span>}
          />
        ))}
      </Rows>
    </Notice>
  );
}
