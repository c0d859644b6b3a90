import type { Mission, UnitResult } from 'paymaster/api';
import type { VNode } from 'preact';
import { battleValueTold, damageTold } from '../company/wording';
import { Section, Tag } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { amount, listed, spoken, titled } from '../kit/wording';
import { to } from '../shell/paths';
import { isPainted, nameOf, partiesOf, type Party, partyOf } from './parties';

/** What became of a unit, in words. */
export function resultTold(mission: Mission, row: UnitResult): string {
  const { fate, crew, damage, rescueRolls, destroyedBy } = row;
  const victor = partiesOf(mission)
    .flatMap(({ force }) => force)
    .find(({ pilotId }) => pilotId === destroyedBy);
  const told = listed(
    fate !== 'survived' && (victor ? `${fate} by ${victor.pilotName}` : fate),
    row.claimedBy && `claimed by ${partyOf(mission, row.claimedBy)?.companyName ?? 'the enemy'}`,
    damageTold(damage),
    crew !== 'safe' && `crew ${crew}`,
    rescueRolls.length > 0 && `rolled ${rescueRolls.join(', then ')}`,
  );
  return told || 'unharmed';
}

export function contractTold({ companyId, employer, pay, salvageRights, clauses }: Party): string {
  return listed(
    employer && `for ${employer}`,
    companyId && `${amount(pay)} c-bills`,
    salvageRights > 0 && `${salvageRights}% salvage`,
    ...clauses.map((clause) => `${spoken(clause)} clause`),
  );
}

/** One company's contract and force, with what the report says of them. */
export function PartySheet({ mission, party }: { mission: Mission; party: Party }): VNode {
  const { side, companyId, force, washupId } = party;
  const { report } = mission;
  const result = report?.[side];
  const name = nameOf(party);
  return (
    <Section
      title={mission[side].companyId === companyId ? titled(side) : `${titled(side)}'s ally`}
      aside={
        result && <Tag tone={result.outcome === 'success' ? 'good' : 'plain'}>{result.outcome}</Tag>
      }
    >
      <Rows>
        <Row
          href={companyId ? to.company(companyId) : undefined}
          title={name}
          note={listed(
            contractTold(party),
            battleValueTold(party),
            isPainted(report, party) && 'fully painted',
            typeof result?.payPercent === 'number' && `paid ${amount(result.payPercent)}%`,
            report?.fieldHeldBy === side && 'holds the field',
          )}
          figure={!party.signed && <Tag tone="bad">Not signed</Tag>}
        />
        {force.map(({ unitId, name: unit, tons, pilotName }) => {
          const row = result?.units.find((each) => each.unitId === unitId);
          const told = row && titled(resultTold(mission, row));
          return (
            <Row
              key={unitId}
              title={unit}
              note={
                <>
                  {pilotName !== unit && pilotName}
                  {pilotName !== unit && told && ' · '}
                  {row?.fate === 'survived' ? told : <mark>{told}</mark>}
                </>
              }
              figure={`${amount(tons)} t`}
            />
          );
        })}
        {party.guest !== null &&
          result?.wrecks.map((wreck, index) => (
            <Row
              key={index}
              title={wreck.name ?? `A unit of ${party.guest ?? ''}`}
              note={listed(titled(wreck.fate), damageTold(wreck.damage))}
            />
          ))}
        {washupId && <Row href={to.washup(washupId)} title="Its wash-up" />}
      </Rows>
    </Section>
  );
}
