import type { Mission } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useRead } from '../api/read';
import type { Input } from '../api/routes';
import { Action } from '../kit/action';
import { Button } from '../kit/buttons';
import { ExplainedAction } from '../kit/explained-action';
import { Bar, Buttons } from '../kit/layout';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { toTop } from '../shell/routes';
import { Cancelling } from './cancelling';
import { OrganizerMoves } from './organizer-moves';
import { isUnderWay, nameOf, partiesOf, type Party, type Playing } from './parties';
import { GameBar } from './report-guards';

/** The report's version goes with it, so that nobody confirms one that they have not seen. */
export function confirmationOf(
  { id, report }: Mission,
  { side, companyId }: Party,
): Input<'POST /v1/missions/{id}/confirm'> {
  return { id, body: { side, companyId: companyId ?? undefined, version: report?.version ?? 0 } };
}

function ConfirmButton(props: {
  mission: Mission;
  party: Party;
  look?: 'primary';
  children: ComponentChildren;
}): VNode {
  const { mission, party, ...button } = props;
  return (
    <Action
      route="POST /v1/missions/{id}/confirm"
      input={confirmationOf(mission, party)}
      done="Confirmed"
      {...button}
    />
  );
}

/** For a report that every party has confirmed, and that waits for an organizer. */
export function ApproveButton({ mission }: { mission: Mission }): VNode {
  return (
    <ConfirmButton
      mission={mission}
      party={{ ...mission.attacker, side: 'attacker' }}
      look="primary"
    >
      Let it count
    </ConfirmButton>
  );
}

export function ReportButton(props: { mission: Mission; company?: string | null }): VNode {
  const { id, report } = props.mission;
  return (
    <Button look={report ? 'plain' : 'primary'} href={to.report(id, props.company)}>
      {report ? 'Change the report' : 'Report the game'}
    </Button>
  );
}

export function NextMove({ mission, acting }: Playing): VNode | null {
  const { id, status, report } = mission;
  const { isOrganizer } = useLeague();
  const washup = useRead(
    'GET /v1/washups/{id}',
    acting?.washupId ? { id: acting.washupId } : null,
  ).data;
  const company = acting?.companyId;
  if (status === 'proposed' && acting?.signed === false) {
    return (
      <Bar>
        <Button look="primary" href={to.sign(id, company)}>
          Pick your force
        </Button>
      </Bar>
    );
  }
  if (washup?.status === 'open') {
    return (
      <Bar>
        <Button look="primary" href={to.washup(washup.id)}>
          Go to the wash-up
        </Button>
      </Bar>
    );
  }
  if (!isUnderWay(mission) || !(acting ?? isOrganizer)) return null;
  return (
    <GameBar mission={mission}>
      <ReportButton {...{ mission, company }} />
      {report && acting && !acting.confirmed && (
        <ConfirmButton mission={mission} party={acting} look="primary">
          Confirm
        </ConfirmButton>
      )}
      {isOrganizer && mission.awaitsOrganizer && <ApproveButton mission={mission} />}
    </GameBar>
  );
}

/** What is seldom wanted, and what an organizer does for the absent. */
export function OtherMoves({ mission, acting }: Playing): VNode | null {
  const { id, status, report, roundId } = mission;
  const { isOrganizer } = useLeague();
  if (!(acting ?? isOrganizer) || !(status === 'proposed' || isUnderWay(mission))) return null;
  const absent = isOrganizer
    ? partiesOf(mission).filter((party) => !acting || party.companyId !== acting.companyId)
    : [];
  return (
    <Buttons>
      {isUnderWay(mission) && <Button href={to.table(`/games/${id}`)}>At the table</Button>}
      {absent
        .filter(({ signed }) => !signed)
        .map((party) => (
          <Button key={party.companyId} href={to.sign(id, party.companyId)}>
            Sign for {nameOf(party)}
          </Button>
        ))}
      {absent
        .filter((party) => report && !party.confirmed)
        .map((party) => (
          <ConfirmButton key={party.companyId} {...{ mission, party }}>
            Confirm for {nameOf(party)}
          </ConfirmButton>
        ))}
      {status === 'proposed' && acting?.signed && (
        <Action
          route="POST /v1/missions/{id}/withdraw"
          input={{ id, body: { companyId: acting.companyId ?? undefined } }}
          done="Your signature is withdrawn"
        >
          Withdraw your signature
        </Action>
      )}
      {status === 'proposed' && (isOrganizer || roundId === null) && (
        <Button href={to.terms(id, acting?.companyId)}>Change the terms</Button>
      )}
      {isOrganizer && <OrganizerMoves mission={mission} />}
      {report && <DisputeButton id={id} companyId={acting?.companyId ?? undefined} />}
      <Cancelling {...{ mission, acting }} />
    </Buttons>
  );
}

function DisputeButton({ id, companyId }: { id: string; companyId: string | undefined }): VNode {
  return (
    <ExplainedAction
      route="POST /v1/missions/{id}/dispute"
      input={(reason) => ({ id, body: { reason, companyId } })}
      look="danger"
      text="Dispute"
      submit="Dispute the report"
      onDone={toTop}
      question="What is wrong?"
    />
  );
}
