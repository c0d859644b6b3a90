import type { Ally, Mission, Proposal, Rules, SideChange } from 'paymaster/api';
import type { VNode } from 'preact';
import { binder, type Bound } from '../kit/binder';
import { type Choice, choicesOf, Select } from '../kit/fields';
import { NumberField } from '../kit/number-field';
import { Segmented } from '../kit/taps';
import { amount } from '../kit/wording';
import { useLeague } from '../session/league';
import type { Side } from './parties';

export const TYPES = choicesOf<Mission['type']>([
  'open_engagement',
  'take_the_position',
  'assassination',
  'escort',
  'diversion',
  'sabotage',
  'rapid_recon',
  'extraction',
]);
export const SIZES = choicesOf<Mission['size']>(['small', 'medium', 'large']);
export const RIGHTS = ([0, 50, 100] as const).map((value) => ({ value, label: `${value}%` }));

export const factionsOf = ({ factions }: Rules): Choice<string>[] =>
  factions.map(({ name }) => ({ value: name, label: name }));

export type GameTerms = Omit<Proposal, Side>;
/** A null employer is named at signing, and a null pay is the usual one. */
export type ContractTerms = Pick<SideChange, 'employer' | 'salvageRights'> & {
  pay?: number | null;
};

interface FieldsProps<Value> extends Bound<Value> {
  rules: Rules;
}

export function GameFields({ value, onChange, rules }: FieldsProps<GameTerms>): VNode {
  const field = binder(value, onChange);
  const hint = `It usually pays ${amount(rules.missions.defaultPay[value.size])} a side.`;
  return (
    <>
      <Select label="Mission" choices={TYPES} {...field('type')} />
      <Segmented label="Size" hint={hint} choices={SIZES} {...field('size')} />
      <LimitFields {...{ value, onChange, rules }} />
    </>
  );
}

type Limits = Pick<GameTerms, 'size' | 'maxTons' | 'maxBattleValue'>;

/** What the server will make of a blank "Most tons". */
export const usualTons = (
  rules: Rules,
  game: Pick<Mission | Limits, 'size' | 'maxBattleValue'>,
): number | null => (game.maxBattleValue ? null : rules.missions.defaultTons[game.size]);

export function LimitFields<Value extends Limits>({
  value,
  onChange,
  rules,
}: FieldsProps<Value>): VNode {
  const usual = usualTons(rules, value);
  const field = binder<Limits>(value, (limits) => {
    onChange({ ...value, ...limits });
  });
  return (
    <div class="pair">
      <NumberField
        label="Most tons"
        placeholder={usual === null ? 'No limit' : amount(usual)}
        min={0}
        decimal
        {...field('maxTons')}
      />
      <NumberField
        label="Most battle value"
        placeholder="No limit"
        min={0}
        {...field('maxBattleValue')}
      />
    </div>
  );
}

interface ContractProps extends FieldsProps<ContractTerms> {
  /** A possessive, such as "Your". */
  whose: string;
  /** The party's terms as they stand. The value holds only those that have been touched. */
  agreed?: Partial<Pick<Ally, 'employer' | 'pay' | 'salvageRights'>>;
  /** The signature stands, so it can name no employer any more. */
  isSigned?: boolean;
}

export function ContractFields(props: ContractProps): VNode {
  const { value, onChange, rules, whose, agreed = {}, isSigned } = props;
  const { employer = null, pay, salvageRights = 0 } = { ...agreed, ...value };
  const field = binder(value, onChange);
  const maySetPay = useLeague().isOrganizer || rules.missions.playersSetTerms;
  const open = isSigned ? [] : [{ value: null, label: 'Named at signing' }];
  return (
    <>
      <Select<string | null>
        label={`${whose} employer`}
        choices={[...open, ...factionsOf(rules)]}
        {...field('employer')}
        value={employer}
      />
      {maySetPay && (
        <div class="pair">
          <NumberField
            label={`${whose} pay`}
            placeholder={agreed.pay === undefined ? 'The usual' : amount(agreed.pay)}
            min={0}
            value={pay ?? undefined}
            onChange={(typed) => {
              field('pay').onChange(typed ?? null);
            }}
          />
          <Segmented
            label={`${whose} salvage`}
            choices={RIGHTS}
            {...field('salvageRights', salvageRights)}
          />
        </div>
      )}
    </>
  );
}
