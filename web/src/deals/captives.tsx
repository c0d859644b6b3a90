import type { PersuadedPilotWithReceipt, Pilot } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type TaggedRoster, useOptions } from '../company/roster';
import { skillsOf } from '../company/wording';
import { ConfirmedAction } from '../kit/action';
import { Die, RollField } from '../kit/die';
import { Buttons, Empty, Notice, Section } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { listed } from '../kit/wording';
import { useLeague } from '../session/league';
import { OfferButton } from './offer';

export function Captives({ roster, isMine }: { roster: TaggedRoster; isMine: boolean }): VNode {
  const ransoms = useOptions(roster)?.ransom;
  const otherOf = ({ id }: Pilot): string =>
    ransoms?.find(({ value }) => value.pilotId === id)?.otherName ?? 'the other side';
  const [persuaded, setPersuaded] = useState<PersuadedPilotWithReceipt>();
  const taken = roster.pilots.filter(({ status }) => status === 'captive');
  const held = roster.captivesHeld;
  return (
    <Section title="Captives">
      {persuaded && <Persuaded crew={persuaded} />}
      {taken.length + held.length === 0 && <Empty>Nobody is held, by either side.</Empty>}
      <Rows>
        {taken.map((crew) => (
          <Row
            key={crew.id}
            title={<b>{crew.name}</b>}
            note={listed(skillsOf(crew), `held by ${otherOf(crew)}`)}
          >
            {isMine && !crew.givenUp && <OwnersMoves {...{ crew, roster }} />}
          </Row>
        ))}
        {held.map((crew) => (
          <Row
            key={crew.id}
            title={<b>{crew.name}</b>}
            note={listed(
              skillsOf(crew),
              `${crew.givenUp ? 'given up by' : 'taken from'} ${otherOf(crew)}`,
            )}
          >
            {isMine &&
              (crew.givenUp ? (
                <PersuadeButton crew={crew} onDone={setPersuaded} />
              ) : (
                <CaptorsMoves {...{ crew, roster }} />
              ))}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

interface CaptiveProps {
  crew: Pilot;
  roster: TaggedRoster;
}

function RansomButton({ crew, roster, text }: CaptiveProps & { text: string }): VNode {
  const offer = { kind: 'ransom', pilotId: crew.id, proposedBy: roster.company.id } as const;
  return <OfferButton text={text} title={`Ransom for ${crew.name}`} offer={offer} />;
}

function OwnersMoves(props: CaptiveProps): VNode {
  const { id, name } = props.crew;
  return (
    <Buttons>
      <RansomButton {...props} text="Offer a ransom" />
      <ConfirmedAction
        route="POST /v1/pilots/{id}/give-up"
        input={{ id, body: {} }}
        look="danger"
        text="Give up"
        title={`Give ${name} up?`}
        submit="Give them up"
      >
        <p>They will never come home, and their captor may try to win them over.</p>
      </ConfirmedAction>
    </Buttons>
  );
}

function CaptorsMoves(props: CaptiveProps): VNode {
  const { id, name } = props.crew;
  return (
    <Buttons>
      <RansomButton {...props} text="Ask a ransom" />
      <ConfirmedAction
        route="POST /v1/pilots/{id}/release"
        input={{ id, body: {} }}
        text="Release"
        title={`Release ${name}?`}
        submit="Let them go"
      >
        <p>They go home, and you get nothing for them.</p>
      </ConfirmedAction>
    </Buttons>
  );
}

function PersuadeButton({
  crew,
  onDone,
}: {
  crew: Pilot;
  onDone: (crew: PersuadedPilotWithReceipt) => void;
}): VNode {
  const { isOrganizer } = useLeague();
  const [roll, setRoll] = useState<number>();
  return (
    <Buttons>
      <ConfirmedAction
        route="POST /v1/pilots/{id}/persuade"
        input={{ id: crew.id, body: { roll } }}
        text="Try to persuade"
        title={`Persuade ${crew.name}`}
        submit="Make the one attempt"
        onDone={onDone}
      >
        <p>One roll decides: they join you, or leave the campaign for good.</p>
        {isOrganizer && <RollField label="The die" value={roll} onChange={setRoll} />}
      </ConfirmedAction>
    </Buttons>
  );
}

function Persuaded({ crew: { name, persuasion } }: { crew: PersuadedPilotWithReceipt }): VNode {
  return (
    <Notice tone={persuasion.joined ? 'good' : 'plain'}>
      <p role="status">
        <Die value={persuasion.roll} /> {name}{' '}
        {persuasion.joined ? 'joins you.' : 'refuses, and leaves the campaign.'}
      </p>
    </Notice>
  );
}
