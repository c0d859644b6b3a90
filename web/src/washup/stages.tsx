import type { Mission, Note, Stage, Washup } from 'paymaster/api';
import type { VNode } from 'preact';
import { partyOf } from '../game/parties';
import { Die } from '../kit/die';
import { Empty, Facts, Section, Tag } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { amount, titled } from '../kit/wording';
import { Entries, EntryRow } from '../record/entries';

export function Treasuries({ washup, label }: { washup: Washup; label: string }): VNode {
  return (
    <Facts
      facts={{
        'Opening treasury': amount(washup.openingTreasury),
        [label]: amount(washup.treasury),
      }}
    />
  );
}

interface StagesProps {
  washup: Washup;
  mission: Mission;
}

const isEventful = ({ entries, notes }: Stage): boolean => entries.length + notes.length > 0;

/** The stages that are done and had something to record. For a preview, `before` is what is booked. */
export function Stages({ washup, mission, before }: StagesProps & { before?: Washup }): VNode {
  const isBooked = ({ number }: Stage): boolean => before?.stages[number - 1]?.status === 'done';
  return (
    <div class="flowing">
      {washup.stages
        .filter((stage) => stage.status === 'done' && isEventful(stage))
        .map((stage) => (
          <Section
            key={stage.name}
            title={`${stage.number}. ${titled(stage.name)}`}
            aside={
              <small>
                {leavesTold(stage)}{' '}
                {before && (isBooked(stage) ? <Tag tone="good">Booked</Tag> : <Tag>Preview</Tag>)}
              </small>
            }
          >
            <StageLines {...{ stage, washup, mission }} />
          </Section>
        ))}
      {washup.otherEntries.length > 0 && (
        <Section title="Booked meanwhile">
          <Entries entries={washup.otherEntries} />
        </Section>
      )}
    </div>
  );
}

export function StageLines({ stage, washup, mission }: StagesProps & { stage: Stage }): VNode {
  if (!isEventful(stage)) return <Empty>Nothing to record.</Empty>;
  const rescues = partyOf(mission, washup.companyId)?.rescues ?? [];
  const dieOf = (note: Note): VNode | undefined => {
    const rolled = stage.notes.filter(
      ({ code, pilotId }) => code === 'rescue_roll' && pilotId === note.pilotId,
    );
    const roll = rescues.find(({ pilotId }) => pilotId === note.pilotId)?.rolls[
      rolled.indexOf(note)
    ];
    return roll && <Die value={roll.value} />;
  };
  return (
    <Rows>
      {stage.entries.map((entry) => (
        <EntryRow key={entry.seq} entry={entry} />
      ))}
      {stage.notes.map((note, index) => (
        <Row key={index} title={note.detail} figure={dieOf(note)} />
      ))}
    </Rows>
  );
}

function leavesTold(stage: Stage): string | undefined {
  const last = stage.entries.findLast(({ asset }) => asset === 'cbills');
  return last && `leaves ${amount(last.balance)}`;
}
