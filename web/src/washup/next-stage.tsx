import type { Stage } from 'paymaster/api';
import type { VNode } from 'preact';
import { usePreview } from '../api/read';
import { UndoLast } from '../company/undo-last';
import { Action } from '../kit/action';
import { binder } from '../kit/binder';
import { Button, Refusal } from '../kit/buttons';
import { Bar, Buttons, Columns, More, Section, Stack } from '../kit/layout';
import { Loading } from '../kit/loaded';
import { Line } from '../kit/rows';
import { amount, spoken, titled } from '../kit/wording';
import { toTop } from '../shell/routes';
import { StageChoices } from './choices';
import { StageLines, Stages } from './stages';
import { useTicks } from './ticks';
import type { Settling } from './washup';

interface NextStageProps extends Settling {
  name: Stage['name'];
  onDefaults: () => void;
}

/** One stage: its choices, what they would book, and the button that books it. */
export function NextStage({ washup, mission, roster, name, onDefaults }: NextStageProps): VNode {
  const [ticks, setTicks] = useTicks(washup);
  const { value: choices, onChange: setChoices } = binder(ticks, setTicks)(name, {});
  const input = { id: washup.id, name, body: choices };
  const preview = usePreview('POST /v1/washups/{id}/stages/{name}', input);
  const number = washup.stages.findIndex((stage) => stage.name === name) + 1;
  const isLast = number === washup.stages.length;
  const booked = preview.data?.stages[number - 1];
  const hasChoices = Object.values(washup.options).some(Array.isArray);
  const lines = booked ? (
    <StageLines stage={booked} {...{ washup, mission }} />
  ) : (
    !preview.failure && <Loading />
  );
  return (
    <>
      <progress value={number - 1} max={washup.stages.length} aria-label="Stages done" />
      <Columns>
        <Section
          title={`${number}. ${titled(name)}`}
          aside={<small>of {washup.stages.length}</small>}
        >
          <StageChoices {...{ roster, choices }} options={washup.options} onChange={setChoices} />
          {Object.keys(choices).length > 0 && (
            <Buttons>
              <Button look="quiet" onClick={setChoices.bind(null, {})}>
                Back to the default
              </Button>
            </Buttons>
          )}
          {!hasChoices && lines}
        </Section>
        <Stack>
          {hasChoices && <Section title="This will book">{lines}</Section>}
          <UndoLast companyId={washup.companyId} />
          <Button onClick={onDefaults}>Preview the rest by default</Button>
          {number > 1 && (
            <More label="Booked so far">
              <Stages {...{ washup, mission }} />
            </More>
          )}
        </Stack>
      </Columns>
      <Bar>
        <Refusal of={preview} />
        <Line
          title={<b>{amount(washup.treasury)}</b>}
          note={
            preview.data && preview.data.treasury !== washup.treasury
              ? `then ${amount(preview.data.treasury)}`
              : 'in the treasury'
          }
        />
        <Action
          route="POST /v1/washups/{id}/stages/{name}"
          input={{ ...input, ifMatch: roster.ifMatch }}
          look="primary"
          disabled={!preview.isCurrent}
          onDone={toTop}
        >
          {isLast ? 'Close the wash-up' : `Book ${spoken(name)}`}
        </Action>
      </Bar>
    </>
  );
}
