import type { Mission } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRead } from '../api/read';
import { Action, ConfirmedAction } from '../kit/action';
import { Button } from '../kit/buttons';
import { TextField } from '../kit/fields';
import { Bar, Buttons, Notice } from '../kit/layout';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { toTop } from '../shell/routes';
import { nameOf, partiesOf, type Party, partyOf } from './parties';

export interface Playing {
  mission: Mission;
  acting: Party | undefined;
}

export const isUnderWay = ({ status }: Mission): boolean =>
  ['signed', 'reported', 'disputed'].includes(status);

/** Whose move it is, and anything that is in dispute. */
export function WhereItStands({ mission, acting }: Playing): VNode {
  const { status, disputes, cancellation } = mission;
  const namesOf = (isAwaited: (party: Party) => boolean): string =>
    partiesOf(mission).filter(isAwaited).map(nameOf).join(' and ');
  return (
    <>
      {status === 'proposed' && acting?.signed !== false && (
        <Notice>Waiting for {namesOf(({ signed }) => !signed)} to sign.</Notice>
      )}
      {status === 'reported' && (!acting || acting.confirmed) && (
        <Notice>Waiting for {namesOf((party) => !party.confirmed)} to confirm the report.</Notice>
      )}
      {disputes.map(({ side, companyId, reason }) => (
        <Notice key={companyId} tone="bad">
          <b>
            {side ? nameOf(partyOf(mission, companyId) ?? mission[side]) : 'An organizer'} disputes
            the report:
          </b>{' '}
          {reason}
        </Notice>
      ))}
      {cancellation && (
        <Notice tone="bad">
          <b>
            {status === 'cancelled'
              ? 'Cancelled'
              : `${namesOf(({ asksToCancel }) => asksToCancel)} asks to cancel`}
            :
          </b>{' '}
          {cancellation.reason}
        </Notice>
      )}
    </>
  );
}

function ConfirmButton(props: {
  mission: Mission;
  party: Party;
  look?: 'primary';
  children: ComponentChildren;
}): VNode {
  const { mission, party, ...button } = props;
  const body = {
    side: party.side,
    companyId: party.companyId ?? undefined,
    version: mission.report?.version ?? 0,
  };
  return (
    <Action
      route="POST /v1/missions/{id}/confirm"
      input={{ id: mission.id, body }}
      done="Confirmed"
      {...button}
    />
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
    <Bar>
      <Button look={report ? 'plain' : 'primary'} href={to.report(id, company)}>
        {report ? 'Change the report' : 'Report the game'}
      </Button>
      {report && acting && !acting.confirmed && (
        <ConfirmButton mission={mission} party={acting} look="primary">
          Confirm
        </ConfirmButton>
      )}
    </Bar>
  );
}

/** What is seldom wanted, and what an organizer does for the absent. */
export function OtherMoves({ mission, acting }: Playing): VNode | null {
  const { id, status, report } = mission;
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
      {status === 'proposed' && (
        <Button href={to.terms(id, acting?.companyId)}>Change the terms</Button>
      )}
      {report && <DisputeButton id={id} companyId={acting?.companyId ?? undefined} />}
      <CancelButton id={id} />
    </Buttons>
  );
}

function DisputeButton({ id, companyId }: { id: string; companyId: string | undefined }): VNode {
  const [reason, setReason] = useState('');
  return (
    <ConfirmedAction
      route="POST /v1/missions/{id}/dispute"
      input={{ id, body: { reason, companyId } }}
      look="danger"
      text="Dispute"
      submit="Dispute the report"
      onDone={toTop}
    >
      <TextField label="What is wrong?" long required value={reason} onChange={setReason} />
    </ConfirmedAction>
  );
}

function CancelButton({ id }: { id: string }): VNode {
  const [reason, setReason] = useState('');
  return (
    <ConfirmedAction
      route="POST /v1/missions/{id}/cancel"
      input={{ id, body: { reason } }}
      look="danger"
      text="Call it off"
      submit="Call the game off"
      onDone={toTop}
    >
      <TextField label="Why?" long required value={reason} onChange={setReason} />
    </ConfirmedAction>
  );
}
