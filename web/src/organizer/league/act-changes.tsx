import type { ActChange, OrganizerAct } from 'paymaster/api';
import type { VNode } from 'preact';
import { Notice } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { amount, fieldInWords } from '../../kit/wording';
import { useRulebook } from '../../session/league-reads';
import { Remarks } from '../remarks';

/** The figures that an organizer's act changed. Its summary tells the rest. */
export function ActChanges(act: OrganizerAct): VNode {
  const { summary, changes, moreChanges, usedThenChangedBack } = act;
  const version = changes.find(({ record }) => record === 'rulebook')?.id;
  const figures = changes.flatMap(figureTold);
  return (
    <>
      {usedThenChangedBack && (
        <Notice tone="bad">Their own company used this before it was changed back.</Notice>
      )}
      {version !== undefined && <VersionChanges version={Number(version)} summary={summary} />}
      <Remarks remarks={figures} />
      {moreChanges > 0 && figures.length > 0 && (
        <small>And {amount(moreChanges)} more changes, which the record holds.</small>
      )}
    </>
  );
}

function figureTold({ name, field, before, after }: ActChange): string[] {
  if (name === null || typeof before !== 'number' || typeof after !== 'number') return [];
  return [`${name}, ${fieldInWords(field)}: from ${amount(before)} to ${amount(after)}`];
}

function VersionChanges({ version, summary }: { version: number; summary: string }): VNode {
  const rulebook = useRulebook(version);
  return (
    <Loaded read={rulebook}>
      {({ changesInWords }) => (
        <Remarks remarks={changesInWords.filter((told) => !summary.includes(told))} />
      )}
    </Loaded>
  );
}
