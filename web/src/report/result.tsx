import type { SideResult } from 'paymaster/api';
import type { VNode } from 'preact';
import { sideName, SIDES } from '../game/parties';
import { binder } from '../kit/binder';
import { choicesOf, TextField } from '../kit/fields';
import { NumberField } from '../kit/number-field';
import { More, Section } from '../kit/layout';
import { Segmented, Toggle } from '../kit/taps';
import { titled } from '../kit/wording';
import { type Editing, partFields } from './draft';

const OUTCOMES = choicesOf<SideResult['outcome']>(['success', 'draw', 'failure']);

export function Result(editing: Editing): VNode {
  const { mission, options, shown, onChange } = editing;
  const field = binder(shown, onChange);
  return (
    <Section title="The result">
      <div class="columns close">
        {SIDES.map((side) => (
          <Segmented
            key={side}
            label={`${titled(side)}: ${sideName(mission, side)}`}
            choices={OUTCOMES}
            {...partFields(editing, side)('outcome')}
          />
        ))}
        {options.fieldOpen && (
          <Segmented
            label="The field is held by"
            choices={choicesOf(options.fieldHolders)}
            {...field('fieldHeldBy')}
          />
        )}
        {!options.fieldOpen && (
          <small>
            In this mission the {options.fieldHolders[0]} holds the field, whoever wins.
          </small>
        )}
        <Toggle label="Played at the club" {...field('atClub', false)} />
      </div>
    </Section>
  );
}

export function Extras(editing: Editing): VNode {
  const { mission, shown, onChange } = editing;
  const field = binder(shown, onChange);
  return (
    <div>
      <More label="Tell the story">
        <TextField label="Title" {...field('title', '')} />
        <TextField label="Story" long {...field('story', '')} />
      </More>
      <More label="Pay for a partial success">
        <div class="pair">
          {SIDES.filter((side) => mission[side].guest === null).map((side) => (
            <NumberField
              key={side}
              label={`${titled(side)}'s pay, %`}
              placeholder="By the result"
              min={0}
              decimal
              value={shown[side].payPercent ?? undefined}
              onChange={(percent) => {
                partFields(editing, side)('payPercent').onChange(percent ?? null);
              }}
            />
          ))}
        </div>
      </More>
    </div>
  );
}
