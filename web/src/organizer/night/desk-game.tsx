import type { Mission } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../../api/read';
import { GameSheet } from '../../game/game';
import { ApproveButton, confirmationOf, ReportButton } from '../../game/moves';
import { isUnderWay, nameOf, partiesOf } from '../../game/parties';
import { GameBar } from '../../game/report-guards';
import { Button } from '../../kit/buttons';
import type { Up } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { useLeague } from '../../session/league';
import { to, upToDesk } from '../../shell/paths';
import { useParam } from '../../shell/routes';
import { ActionForEach } from './for-each';
import { SettleButton, useOpenWashups } from './settle';

/** The player's own sheet of a game, with the next step for all of its parties under the thumb. */
export function DeskGame({ id }: { id: string }): VNode {
  const { isOrganizer } = useLeague();
  return (
    <Loaded read={useRead('GET /v1/missions/{id}', { id })}>
      {(mission) => (
        <GameSheet mission={mission} up={above(mission)}>
          {isOrganizer ? (
            <GameBar mission={mission}>
              <NextStep mission={mission} />
            </GameBar>
          ) : null}
        </GameSheet>
      )}
    </Loaded>
  );
}

function above({ roundId }: Mission): Up {
  return roundId ? { href: to.desk(`/rounds/${roundId}`), label: 'The round' } : upToDesk();
}

function NextStep({ mission }: { mission: Mission }): VNode {
  const { id, status, report } = mission;
  const [company] = useParam('company');
  const washups = useOpenWashups([id]);
  const parties = partiesOf(mission);
  const unsigned = parties.find(({ signed }) => !signed);
  const { href, label } = above(mission);
  if (status === 'proposed' && unsigned) {
    return (
      <Button look="primary" href={to.sign(id, unsigned.companyId)}>
        Sign for {nameOf(unsigned)}
      </Button>
    );
  }
  if (!isUnderWay(mission)) {
    return (
      <>
        <Button href={href}>Back to {label.toLowerCase()}</Button>
        <SettleButton washups={washups} />
      </>
    );
  }
  if (!report) return <ReportButton mission={mission} />;
  const awaited = parties.filter(({ confirmed }) => !confirmed);
  const named = awaited.filter(({ companyId }) => companyId === company);
  const confirming = named.length > 0 ? named : awaited;
  return (
    <>
      <ReportButton mission={mission} />
      {mission.awaitsOrganizer ? (
        <ApproveButton mission={mission} />
      ) : (
        <ActionForEach
          route="POST /v1/missions/{id}/confirm"
          inputs={confirming.map((party) => confirmationOf(mission, party))}
          done="Confirmed"
        >
          Confirm for {confirming.length > 1 ? 'all' : confirming.map(nameOf)}
        </ActionForEach>
      )}
    </>
  );
}
