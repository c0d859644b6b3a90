import type { SignedUnit } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../../api/read';
import { matchUp, nameOf, partiesOf } from '../../game/parties';
import { Columns, Screen, Section } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { listed } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { to } from '../../shell/paths';
import { toTable } from '../paths';

/** Every force in a game, with the member's own first. */
export function Forces({ id }: { id: string }): VNode {
  const { me } = useLeague();
  const isOwn = ({ companyId }: { companyId: string | null }): number =>
    Number(companyId !== null && companyId === me.companyId);
  return (
    <Loaded read={useRead('GET /v1/missions/{id}', { id })}>
      {(mission) => (
        <Screen
          kind="Withdrawal and morale"
          title={matchUp(mission)}
          subtitle="Tap a unit to mark its damage."
          up={{ href: to.game(id), label: 'The game' }}
        >
          <Columns>
            {partiesOf(mission)
              .sort((a, b) => isOwn(b) - isOwn(a))
              .map((party) => (
                <Section key={party.companyId} title={nameOf(party)}>
                  <Rows>
                    <ForceRows gameId={id} force={party.force} />
                    {party.force.length === 0 && (
                      <Row href={toTable.anyUnit()} title="Any unit" note="No force is signed" />
                    )}
                  </Rows>
                </Section>
              ))}
          </Columns>
        </Screen>
      )}
    </Loaded>
  );
}

export function ForceRows({ gameId, force }: { gameId: string; force: SignedUnit[] }): VNode {
  return (
    <>
      {force.map(({ unitId, name, pilotName, rating }) => (
        <Row
          key={unitId}
          href={toTable.unit(unitId, gameId)}
          title={name}
          note={listed(pilotName !== name && pilotName, rating)}
        />
      ))}
    </>
  );
}
