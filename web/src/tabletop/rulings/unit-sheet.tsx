import type { MoraleResult, TableOptions, TurnEvents, UnitStatus } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Preview } from '../../api/read';
import { binder } from '../../kit/binder';
import { Button } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog';
import { Bar, Buttons, Columns, Section } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { useDraft } from '../../kit/stored';
import { listed } from '../../kit/wording';
import { type Condition, ConditionFields } from './condition';
import { MoraleChecks, NEW_TURN, resultOf, type Turn, TurnFields } from './morale';
import { useRuling } from './ruling';

export type Combatant = Pick<TurnEvents, 'type' | 'gunnery' | 'piloting'>;

interface Marks {
  condition: Condition;
  turn: Turn;
  /** It failed a check in an earlier turn. */
  hasBroken: boolean;
}

const UNMARKED: Marks = { condition: {}, turn: NEW_TURN, hasBroken: false };

interface SheetProps {
  /** What this phone keeps the marks under. The server stores none of them. */
  name: string;
  unit: Combatant;
  options: TableOptions;
}

export function UnitSheet({ name, unit, options }: SheetProps): VNode {
  const [marks, setMarks, clear] = useDraft(`table:marks:${name}`, UNMARKED);
  const field = binder(marks, setMarks);
  const { condition, turn } = marks;
  const status = useRuling('POST /v1/table/unit-status', {
    body: { ...condition, type: unit.type },
  });
  const crippled = status.data?.crippled ?? false;
  const due = useRuling('POST /v1/table/morale-checks-due', {
    body: { ...unit, ...turn.events, crippled, becameCrippled: crippled && !turn.beganCrippled },
  });
  const results = due.data?.checks.map((check) => resultOf(turn, check)) ?? [];
  const hasBroken = marks.hasBroken || results.some((result) => result?.passed === false);
  // A result arrives later than its tap, and must not undo what was marked meanwhile.
  const latest = useRef(marks);
  latest.current = marks;
  const keepResult = (cause: string, result: MoraleResult): void => {
    const { turn: now, ...rest } = latest.current;
    setMarks({ ...rest, turn: { ...now, results: { ...now.results, [cause]: result } } });
  };
  const checksDue = results.includes(undefined);
  const nextTurn = (): void => {
    setMarks({ condition, hasBroken, turn: { ...NEW_TURN, beganCrippled: crippled } });
  };
  const kinds = options.unitTypes.find(({ type }) => type === unit.type);
  return (
    <>
      <Columns>
        <Section title="Damage">
          {kinds && <ConditionFields kinds={kinds} {...field('condition')} />}
        </Section>
        <Section title="Morale this turn">
          <TurnFields crippled={crippled} {...field('turn')} />
          {status.data && (
            <Loaded read={due}>
              {({ checks }) => <MoraleChecks {...{ turn, checks }} onResult={keepResult} />}
            </Loaded>
          )}
          <Buttons>
            {checksDue ? (
              <DialogButton text="Next turn" title="A morale check is due">
                {(close) => (
                  <>
                    <p>The next turn would drop it unrolled.</p>
                    <Button look="primary" onClick={close}>
                      Go back and roll it
                    </Button>
                    <Button onClick={nextTurn}>Skip the check</Button>
                  </>
                )}
              </DialogButton>
            ) : (
              <Button disabled={!status.isCurrent || !due.isCurrent} onClick={nextTurn}>
                Next turn
              </Button>
            )}
            <Button look="quiet" onClick={clear}>
              Clear all marks
            </Button>
          </Buttons>
        </Section>
      </Columns>
      <Bar>
        <Verdict {...{ status, hasBroken, checksDue }} />
      </Bar>
    </>
  );
}

interface VerdictProps {
  status: Preview<UnitStatus>;
  hasBroken: boolean;
  checksDue: boolean;
}

function Verdict({ status, hasBroken, checksDue }: VerdictProps): VNode {
  return (
    <div class="verdict" role="status" aria-busy={!status.isCurrent && !status.failure}>
      <Loaded read={status}>
        {({ crippled, mustEject, reasons }) => {
          const order =
            (mustEject && 'The crew must eject') ||
            (crippled && 'Crippled: it must withdraw') ||
            (hasBroken && 'Morale broken: it must withdraw');
          return (
            <>
              <b>{order ? <mark>{order}</mark> : 'It fights on'}</b>
              <small>
                {listed(
                  ...reasons.map(({ detail }) => detail),
                  hasBroken && 'It failed a morale check',
                  checksDue && 'A morale check is due',
                )}
              </small>
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
