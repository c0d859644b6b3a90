import type { Pilot } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmedAction } from '../kit/action';
import { announce } from '../kit/announce';
import { RollField } from '../kit/die';
import { Buttons } from '../kit/layout';
import { useLeague } from '../session/league';
import { OfferButton } from './offer';

function RansomButton(props: { crew: Pilot; proposedBy: string | null; text: string }): VNode {
  const { crew, proposedBy, text } = props;
  return (
    <OfferButton
      text={text}
      title={`Ransom for ${crew.name}`}
      offer={{ kind: 'ransom', pilotId: crew.id, proposedBy }}
    />
  );
}

export function OwnersMoves({ crew }: { crew: Pilot }): VNode {
  const { id, name, companyId } = crew;
  return (
    <Buttons>
      <RansomButton crew={crew} proposedBy={companyId} text="Offer a ransom" />
      <ConfirmedAction
        route="POST /v1/pilots/{id}/give-up"
        input={{ id, body: {} }}
        look="danger"
        text="Give up"
        title={`Give ${name} up?`}
        submit="Give them up"
      >
        <p>
          They will never come home, and their captor may try to win them over. Any offer of ransom
          lapses.
        </p>
      </ConfirmedAction>
    </Buttons>
  );
}

/** With `guest`, an organizer makes them in that guest's name. */
export function CaptorsMoves({ crew, guest }: { crew: Pilot; guest?: string }): VNode {
  const { id, name, captorId, givenUp } = crew;
  const whose = guest === undefined ? '' : ` for ${guest}`;
  return (
    <Buttons>
      {givenUp ? (
        <PersuadeButton crew={crew} text={`Try to persuade${whose}`} />
      ) : (
        <RansomButton crew={crew} proposedBy={captorId} text={`Ask a ransom${whose}`} />
      )}
      <ConfirmedAction
        route="POST /v1/pilots/{id}/release"
        input={{ id, body: {} }}
        text={`Release${whose}`}
        title={`Release ${name}?`}
        submit="Let them go"
      >
        <p>They go home, and nothing is paid for them.</p>
      </ConfirmedAction>
    </Buttons>
  );
}

function PersuadeButton({ crew, text }: { crew: Pilot; text: string }): VNode {
  const { isOrganizer } = useLeague();
  const [roll, setRoll] = useState<number>();
  return (
    <ConfirmedAction
      route="POST /v1/pilots/{id}/persuade"
      input={{ id: crew.id, body: { roll } }}
      text={text}
      title={`Persuade ${crew.name}`}
      submit="Make the one attempt"
      onDone={({ persuasion: { joined } }) => {
        announce(`${crew.name} ${joined ? 'is won over' : 'refuses'}`);
      }}
    >
      <p>One roll decides: they join their captor, or leave the campaign for good.</p>
      {isOrganizer && <RollField label="The die" value={roll} onChange={setRoll} />}
    </ConfirmedAction>
  );
}
