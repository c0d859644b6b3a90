import type { Roster, WayOut } from 'paymaster/api';
import type { VNode } from 'preact';
import { Section } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { to } from '../shell/paths';

/** A company that is still shopping for its first units needs no such advice. */
export function WaysOut({ roster: { company, units, waysOut } }: { roster: Roster }): VNode | null {
  if (waysOut.length === 0 || (company.gamesPlayed === 0 && units.length === 0)) return null;
  const placeOf = ({ code, unitId }: WayOut): string => {
    if (unitId) return to.unit(unitId);
    return code === 'buy' ? to.shop(company.id) : to.company(company.id);
  };
  return (
    <Section title="Nothing is fit to deploy">
      <Rows>
        {waysOut.map((way) => (
          <Row key={way.code} href={placeOf(way)} title={way.detail} />
        ))}
      </Rows>
    </Section>
  );
}
