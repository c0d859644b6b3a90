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
import { partiesOf, type Party, usePartyNames } from './parties';

export interface Playing {
  mission: Mission;
  acting: Party | undefined;
}

export const isUnderWay = ({ status }: Mission): boolean =>
  ['signed', 'reported', 'disputed'].includes(status);

export const hasConfirmed = ({ report }: Mission, { side }: Party): boolean =>
  report?.confirmedBy.includes(side) ?? false;

/** Whose move it is, and anything that is in dispute. */
export function WhereItStands({ mission, acting }: Playing): VNode {
  const { status, dispute, cancellation } = mission;
  const nameOf = usePartyNames();
  const namesOf = (isAwaited: (party: Party) => boolean): string =>
    partiesOf(mission).filter(isAwaited).map(nameOf).join(' and ');
  return (
    <>
      {status === 'proposed' && acting?.signed !== false && (
        <Notice>Waiting for {namesOf(({ signed }) => !signed)} to sign.</Notice>
      )}
      {status === 'reported' && (!acting || hasConfirmed(mission, acting)) && (
        <Notice>
          Waiting for {namesOf((party) => !hasConfirmed(mission, party))} to confirm the report.
        </Notice>
      )}
      {dispute && (
        <Notice tone="bad">
          <b>
            {dispute.side ? nameOf(mission[dispute.side]) : 'An organizer'} disputes the report:
          </b>{' '}
          {dispute.reason}
        </Notice>
      )}
      {cancellation && (
        <Notice tone="bad">
          <b>
            {status === 'cancelled'
              ? 'Cancelled'
              : `${namesOf(({ side }) => cancellation.requestedBy.includes(side))} asks to cancel`}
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
  const body = { side: party.side, version: mission.report?.version ?? 0 };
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
      {report && acting && !hasConfirmed(mission, acting) && (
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
  const nameOf = usePartyNames();
  if (!(acting ?? isOrganizer) || !(status === 'proposed' || isUnderWay(mission))) return null;
  const absent = isOrganizer
    ? partiesOf(mission).filter((party) => !acting || party.companyId !== acting.companyId)
    : [];
  return (
    <Buttons>
      {absent
        .filter(({ signed }) => !signed)
        .map((party) => (
          <Button key={party.companyId} href={to.sign(id, party.companyId)}>
            Sign for {nameOf(party)}
          </Button>
        ))}
      {absent
        .filter((party) => report && !hasConfirmed(mission, party))
        .map((party) => (
          <ConfirmButton key={party.companyId} {...{ mission, party }}>
            Confirm for {nameOf(party)}
          </ConfirmButton>
        ))}
      {report && (
        <WithReason
          route="POST /v1/missions/{id}/dispute"
          id={id}
          text="Dispute"
          label="What is wrong with the report?"
        />
      )}
      <WithReason
        route="POST /v1/missions/{id}/cancel"
        id={id}
        text="Call the game off"
        label="Why?"
      />
    </Buttons>
  );
}

interface ReasonProps {
  route: 'POST /v1/missions/{id}/dispute' | 'POST /v1/missions/{id}/cancel';
  id: string;
  text: string;
  label: string;
}

function WithReason({ route, id, text, label }: ReasonProps): VNode {
  const [reason, setReason] = useState('');
  return (
    <ConfirmedAction
      route={route}
      input={{ id, body: { reason } }}
      look="danger"
      text={text}
      onDone={() => {
        scrollTo(0, 0);
      }}
    >
      <TextField label={label} long required value={reason} onChange={setReason} />
    </ConfirmedAction>
  );
}
