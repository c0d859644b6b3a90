import type { CheckDue, MoraleResult, TurnEvents } from 'paymaster/api';
import type { VNode } from 'preact';
import { useWrite } from '../../api/write';
import { type Bound, binder } from '../../kit/binder';
import { Button, Refusal } from '../../kit/buttons';
import { Empty, Tag } from '../../kit/layout';
import { Row, Rows } from '../../kit/rows';
import { Segmented, Toggle } from '../../kit/taps';
import { listed, signed } from '../../kit/wording';
import { numbersFrom } from '../numbers';

export interface Turn {
  beganCrippled: boolean;
  events: Pick<TurnEvents, 'lanceMateDestroyed' | 'structuralDamage' | 'inferno'>;
  results: Partial<Record<CheckDue['cause'], MoraleResult>>;
}

export const NEW_TURN: Turn = { beganCrippled: false, events: {}, results: {} };

const CHECKS: Record<CheckDue['cause'], string> = {
  lance_mate_destroyed: 'Check for the lance-mate',
  crippling_damage: 'Check for crippling damage',
  inferno: 'Check for the inferno',
};

const TWO_DICE = numbersFrom(2, 12);

/** A result counts only while the check is still the one that was rolled for. */
export function resultOf(turn: Turn, due: CheckDue): MoraleResult | undefined {
  const result = turn.results[due.cause];
  return result?.target === due.target && result.modifier === due.modifier ? result : undefined;
}

export function TurnFields(props: Bound<Turn> & { crippled: boolean }): VNode {
  const { value: turn, onChange, crippled } = props;
  const field = binder(turn.events, (events) => {
    onChange({ ...turn, events });
  });
  return (
    <div class="ticks">
      <Toggle label="Lance-mate destroyed" {...field('lanceMateDestroyed', false)} />
      <Toggle label="Hit by an inferno" {...field('inferno', false)} />
      <Toggle label="Structural damage" {...field('structuralDamage', false)} />
      <Toggle
        label="Crippled this turn"
        disabled={!crippled}
        value={crippled && !turn.beganCrippled}
        onChange={(isNew) => {
          onChange({ ...turn, beganCrippled: !isNew });
        }}
      />
    </div>
  );
}

interface ChecksProps {
  turn: Turn;
  checks: CheckDue[];
  onResult: (cause: CheckDue['cause'], result: MoraleResult) => void;
}

export function MoraleChecks({ turn, checks, onResult }: ChecksProps): VNode {
  if (checks.length === 0) return <Empty>No check is due.</Empty>;
  return (
    <Rows>
      {checks.map((due) => (
        <Check
          key={due.cause}
          due={due}
          result={resultOf(turn, due)}
          onResult={onResult.bind(null, due.cause)}
        />
      ))}
    </Rows>
  );
}

interface CheckProps {
  due: CheckDue;
  result: MoraleResult | undefined;
  onResult: (result: MoraleResult) => void;
}

function Check({ due, result, onResult }: CheckProps): VNode {
  const { cause, target, modifier, passesIn36, check } = due;
  const write = useWrite('POST /v1/table/morale-check');
  const send = (roll?: number): void => {
    write.send({ body: { ...check, roll } }, onResult);
  };
  return (
    <Row
      title={CHECKS[cause]}
      note={listed(
        `2D6${modifier === 0 ? '' : ` ${signed(modifier)}`} must reach ${target ?? 0}`,
        `${passesIn36} in 36 pass`,
      )}
      figure={
        result && (
          <Tag tone={result.passed ? 'good' : 'bad'}>{result.passed ? 'Passed' : 'Failed'}</Tag>
        )
      }
      figureNote={result?.rolledBy === 'server' && 'The server rolled'}
    >
      <div class="two-dice">
        <Segmented
          label="The two dice show"
          choices={TWO_DICE}
          value={result?.roll ?? undefined}
          onChange={send}
        />
      </div>
      {!result && (
        <Button busy={write.busy} onClick={send.bind(null, undefined)}>
          Roll for me
        </Button>
      )}
      <Refusal of={{ failure: write.failure }} />
    </Row>
  );
}
