import type { FiledReport, Mission, Report } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { damageTold } from '../company/wording';
import { Empty, Section } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { amount, listed } from '../kit/wording';
import { isPainted, nameOf, partiesOf, type Playing, sideName } from './parties';
import { contractTold, resultTold } from './party-sheet';

interface Version {
  mission: Mission;
  report: Omit<Report, 'confirmedBy'>;
}

/** A report as things said about subjects, so that two versions can be compared in words. */
function statementsOf({ mission, report }: Version): Map<string, [string, string]> {
  const said: [key: string, subject: string, statement: string][] = [
    [
      'field',
      'The field',
      `held by ${report.fieldHeldBy === 'nobody' ? 'nobody' : sideName(mission, report.fieldHeldBy)}`,
    ],
    ['club', 'The place', report.atClub ? 'at the club' : 'not at the club'],
    ['title', 'The title', report.title ?? 'none'],
    ['story', 'The story', report.story ?? 'none'],
  ];
  for (const party of partiesOf(mission)) {
    const { outcome, payPercent, units, wrecks } = report[party.side];
    const left =
      party.guest === null
        ? []
        : wrecks.map(({ name, fate, damage }) =>
            listed(`${name ?? 'a unit'} ${fate}`, damageTold(damage)),
          );
    const result = listed(
      outcome,
      payPercent !== null && `paid ${amount(payPercent)}%`,
      isPainted(report, party) && 'fully painted',
      ...left,
    );
    said.push([party.companyId ?? 'guest', nameOf(party), result]);
    said.push([
      `${party.companyId} terms`,
      `The contract of ${nameOf(party)}`,
      contractTold(party),
    ]);
    for (const { unitId, name } of party.force) {
      const row = units.find((each) => each.unitId === unitId);
      if (row) said.push([unitId, `${name} (${nameOf(party)})`, resultTold(mission, row)]);
    }
  }
  return new Map(said.map(([key, ...statement]) => [key, statement]));
}

/** How the latest report differs from the last one that this company sent, or else the one before. */
export function WhatChanged({ mission, acting }: Playing): VNode | null {
  const versions = useRead('GET /v1/missions/{id}/reports', { id: mission.id, order: 'desc' });
  // The game is not confirmed, so any amendment among them was taken back when it was reopened.
  const [latest, ...earlier] =
    versions.data?.items.filter(({ kind }) => kind !== 'mission_amended') ?? [];
  const isOwn = ({ companyId }: FiledReport): boolean => !!acting && companyId === acting.companyId;
  const known = earlier.find(isOwn) ?? earlier[0];
  if (!latest || !known || isOwn(latest)) return null;
  return (
    <Section title={`${latest.companyName ?? latest.memberName ?? 'An organizer'} changed`}>
      <Differences from={{ mission, report: known }} to={{ mission, report: latest }} />
    </Section>
  );
}

export function Differences({ from, to }: Record<'from' | 'to', Version>): VNode {
  const before = statementsOf(from);
  const changed = [...statementsOf(to)].filter(([key, [, now]]) => before.get(key)?.[1] !== now);
  return (
    <>
      {changed.length === 0 && <Empty>Nothing. It was saved again as it stood.</Empty>}
      <Rows>
        {changed.map(([key, [subject, now]]) => (
          <Row
            key={key}
            title={
              <>
                {subject}: <mark>{now}</mark>
              </>
            }
            note={`was ${before.get(key)?.[1] ?? 'not in the game'}`}
          />
        ))}
      </Rows>
    </>
  );
}
