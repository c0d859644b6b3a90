import type { CutthroatEmpire, CutthroatShip, Placement } from 'paymaster/api';
import type { VNode } from 'preact';
import { binder } from '../../kit/binder';
import { choicesOf, Select } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { Segmented } from '../../kit/taps';
import { titled } from '../../kit/wording';
import { MoveForm } from '../scenario/moves';
import { type MoveOf, useMoveDraft } from '../scenario/offers';

const FACINGS = choicesOf<Placement['facing']>(['A', 'B', 'C', 'D', 'E', 'F']);
const HEX_DIGITS = 4;

interface EmpireDraft {
  empire?: CutthroatEmpire['empire'];
  bpv: Record<number, number | undefined>;
}

export function ChooseEmpire({ empires }: { empires: CutthroatEmpire[] }): VNode {
  const [draft, setDraft, discard] = useMoveDraft<EmpireDraft>('empire', { bpv: {} });
  const field = binder(draft, setDraft);
  const bpvField = binder(draft.bpv, field('bpv').onChange);
  const chosen = empires.find(({ empire }) => empire === draft.empire);
  const choices = empires.map(({ empire, ships }) => ({
    value: empire,
    label: `${titled(empire)}: ${ships.join(' and ')}`,
  }));
  return (
    <>
      <Select
        label="Empire"
        hint={chosen && `Up to ${chosen.maxBpv} BPV for the two ships together.`}
        choices={choices}
        {...field('empire')}
      />
      {chosen && (
        <MoveForm
          move={{
            type: 'choose_empire',
            empire: chosen.empire,
            bpv: chosen.ships.map((_, index) => draft.bpv[index] ?? 0),
          }}
          submit="Choose this empire"
          onDone={discard}
        >
          <div class="pair">
            {chosen.ships.map((ship, index) => (
              <NumberField
                key={index}
                required
                decimal
                label={`BPV of ${ship}`}
                {...bpvField(index)}
              />
            ))}
          </div>
        </MoveForm>
      )}
    </>
  );
}

/** The hex is a number while it is typed, which gives a phone its keypad. */
type PlacementDraft = Record<number, { hex?: number; facing?: Placement['facing'] } | undefined>;

interface PlacementProps {
  example: MoveOf<'seal_placements'>;
  ships: CutthroatShip[];
}

export function SealPlacements({ example, ships }: PlacementProps): VNode {
  const [draft, setDraft, discard] = useMoveDraft<PlacementDraft>('placements', {});
  const placements = example.placements.map(({ ship, facing }) => ({
    ship,
    hex: String(draft[ship]?.hex ?? 0).padStart(HEX_DIGITS, '0'),
    facing: draft[ship]?.facing ?? facing,
  }));
  const own = ships.filter(({ number }) => placements.some(({ ship }) => ship === number));
  return (
    <MoveForm
      move={{ ...example, placements }}
      submit="Seal the placements"
      done="Sealed"
      onDone={discard}
    >
      {own.map(({ number, name, section }) => {
        const field = binder(draft[number] ?? {}, binder(draft, setDraft)(number).onChange);
        return (
          <div key={number} class="piece" role="group" aria-label={name}>
            <h3>
              {name}, in section {section}
            </h3>
            <NumberField label="Hex" required placeholder="As on the map: 0704" {...field('hex')} />
            <Segmented label="Facing" required choices={FACINGS} {...field('facing')} />
          </div>
        );
      })}
    </MoveForm>
  );
}
