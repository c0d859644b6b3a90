import type { ComponentChildren, VNode } from 'preact';
import type { Entry } from '../../core/entry';
import type { StageDto } from '../../washup/washup.dto';
import { amount, signed, titled } from '../layout/wording';

const UNITS = { cbills: '', faction_points: ' FP', skill_points: ' SP' };

export function EntryLines({ entries }: { entries: Entry[] }): VNode {
  return (
    <>
      {entries.map((entry) => (
        <p class="line">
          <bdi>{entry.explanation}</bdi>
          <b>{signed(entry.amount) + UNITS[entry.asset]}</b>
          <span>{amount(entry.balance) + UNITS[entry.asset]}</span>
        </p>
      ))}
    </>
  );
}

export function Stage({
  stage,
  children,
}: {
  stage: StageDto;
  children: ComponentChildren;
}): VNode {
  const { number, name, status, entries, notes } = stage;
  return (
    <li class={status}>
      <h3>
        <span>{number}</span> {titled(name)}
      </h3>
      <div>
        {children}
        <EntryLines entries={entries} />
        {notes.map(({ detail }) => (
          <p class="note">{detail}</p>
        ))}
        {entries.length + notes.length === 0 && (
          <p class="note">{status === 'done' ? 'Nothing to record' : 'Not yet run'}</p>
        )}
      </div>
    </li>
  );
}
