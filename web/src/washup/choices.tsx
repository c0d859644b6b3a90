import type { Choices, LessonOption, Options } from 'paymaster/api';
import type { VNode } from 'preact';
import { lineOf, type Option } from '../company/option-line';
import { RecruitButton } from '../company/recruit';
import type { TaggedRoster } from '../company/roster';
import { sitterIn } from '../company/wording';
import { Button } from '../kit/buttons';
import { Buttons, More } from '../kit/layout';
import { Rows } from '../kit/rows';
import { CheckRow, PickRows } from '../kit/taps';
import { counted } from '../kit/wording';
import { to } from '../shell/paths';

interface ChoicesProps {
  options: Options;
  roster: TaggedRoster;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** Whatever the server offers at this stage. A list that is left alone gets its default. */
export function StageChoices({ options, roster, choices, onChange }: ChoicesProps): VNode {
  const { repair, sell, upgrade, bonus, bonusPoints, train, dueTraining, recruit, assign } =
    options;
  const bind = <Name extends keyof Choices>(
    name: Name,
  ): { chosen: Choices[Name]; onChange: (values: Choices[Name]) => void } => ({
    chosen: choices[name],
    onChange: (values) => {
      onChange({ ...choices, [name]: values });
    },
  });
  const crewOf = sitterIn.bind(null, roster);
  const seatOf = (pilotId: string): string =>
    roster.units.find((unit) => unit.pilotId === pilotId)?.name ?? 'no seat';
  return (
    <>
      {repair && <Ticks options={repair} noteOn={crewOf} {...bind('repair')} />}
      {sell && (
        <>
          <Buttons>
            <Button href={to.shop(roster.company.id)}>Buy from the shop</Button>
          </Buttons>
          <Ticks options={sell} noteOn={crewOf} {...bind('sell')} />
        </>
      )}
      {upgrade && (
        <p>
          {upgrade.some(({ allowed }) => allowed)
            ? 'Open a mech to see what it can become.'
            : 'No mech can be upgraded now.'}
        </p>
      )}
      {upgrade && (
        <OneEach
          options={upgrade}
          of={roster.units}
          by="unitId"
          noteOn={crewOf}
          none="No upgrade"
          {...bind('upgrade')}
        />
      )}
      {bonus && (
        <>
          <p>
            There {bonusPoints === 1 ? 'is' : 'are'} {counted(bonusPoints ?? 0, 'bonus point')} to
            give.
          </p>
          <Ticks options={bonus} {...bind('bonus')} />
        </>
      )}
      {train?.every(({ allowed }) => !allowed) && <p>No crew can train now.</p>}
      {train && <Ticks options={lessonsIn(train, dueTraining ?? [])} {...bind('train')} />}
      {assign?.some(({ allowed }) => allowed) && (
        <p>Hire a crew, or open one to change its seat.</p>
      )}
      {recruit && (
        <Buttons>
          <RecruitButton roster={roster} />
        </Buttons>
      )}
      {assign && (
        <OneEach
          options={assign}
          of={roster.pilots}
          by="pilotId"
          noteOn={seatOf}
          noteOnChoice={({ unitId }) => `now: ${crewOf(unitId) ?? ''}`}
          none="No change of seat"
          {...bind('assign')}
        />
      )}
    </>
  );
}

/** Every step that is due, and then the other steps that a crew could take. */
function lessonsIn(next: LessonOption[], due: LessonOption[]): LessonOption[] {
  const others = next.filter(({ value }) => !due.some((step) => isSame(step.value, value)));
  return [...due, ...others.filter(({ allowed }) => allowed)];
}

interface PickProps<Value> {
  options: Option<Value>[];
  chosen: Value[] | undefined;
  onChange: (values: Value[]) => void;
}

const defaultsOf = <Value,>(options: Option<Value>[]): Value[] =>
  options.filter((option) => option.default).map(({ value }) => value);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function Ticks<Value>({
  options,
  chosen = defaultsOf(options),
  onChange,
  noteOn,
}: PickProps<Value> & { noteOn?: (value: Value) => string | undefined }): VNode {
  // A crew may take two steps in one skill, so a value's second row is ticked if it is chosen twice.
  const isTicked = ({ value }: Option<Value>, place: number): boolean =>
    chosen.filter((each) => isSame(each, value)).length >
    options.slice(0, place).filter((earlier) => isSame(earlier.value, value)).length;
  return (
    <Rows>
      {options.map((option, place) => (
        <CheckRow
          key={place}
          {...lineOf(option)}
          note={option.detail ?? noteOn?.(option.value)}
          disabled={!option.allowed && !isTicked(option, place)}
          value={isTicked(option, place)}
          onChange={(isIn) => {
            const ticked = options.filter((each, at) => (at === place ? isIn : isTicked(each, at)));
            onChange(ticked.map(({ value }) => value));
          }}
        />
      ))}
    </Rows>
  );
}

interface OneEachProps<Key extends string, Value> extends PickProps<Value> {
  of: { id: string; name: string }[];
  by: Key;
  none: string;
  noteOn: (id: string) => string | undefined;
  noteOnChoice?: (value: Value) => string;
}

/** Pairs come by the hundred, so each unit or crew gets one list of its own. */
function OneEach<Key extends string, Value extends Record<Key, string>>(
  props: OneEachProps<Key, Value>,
): VNode {
  const {
    options,
    chosen = defaultsOf(options),
    onChange,
    of,
    by,
    none,
    noteOn,
    noteOnChoice,
  } = props;
  return (
    <div>
      {of.map(({ id, name }) => {
        const own = options.filter(({ value, allowed }) => allowed && value[by] === id);
        const others = chosen.filter((value) => value[by] !== id);
        if (own.length === 0) return null;
        const picked = own.find(({ value }) => chosen.some((each) => isSame(each, value)));
        return (
          <More key={id} label={name} note={picked?.label ?? noteOn(id)}>
            <PickRows
              label={name}
              value={picked?.value}
              choices={[
                { value: undefined, title: none },
                ...own.map((option) => ({
                  ...lineOf(option),
                  note: noteOnChoice?.(option.value),
                  value: option.value,
                })),
              ]}
              onChange={(value) => {
                onChange(value ? [...others, value] : others);
              }}
            />
          </More>
        );
      })}
    </div>
  );
}
