import type { Ally, Mission, Rules, SideChange, TermsChange } from 'paymaster/api';
import type { VNode } from 'preact';
import { binder, type Bound } from '../kit/binder';
import { type Choice, choicesOf, Select } from '../kit/fields';
import { NumberField } from '../kit/number-field';
import { Segmented } from '../kit/taps';
import { amount } from '../kit/wording';
import { useLeague } from '../session/league';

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

/** A null limit is left to the rulebook. */
type Limits = Pick<TermsChange, 'maxTons' | 'maxBattleValue'>;

export type GameTerms = Limits & Pick<TermsChange, 'type' | 'size'>;

/** A null employer is named at signing, and a null pay is the usual one. */
export type ContractTerms = Pick<SideChange, 'employer' | 'salvageRights'> & {
  pay?: number | null;
};

interface LimitProps<Value> extends Bound<Value> {
  /** The game's terms as they stand. The value holds only those that have been touched. */
  agreed?: GameTerms;
  /** The game as a dry run made it, which tells what a blank "Most tons" comes to. */
  tried?: Mission;
}

export function GameFields<Value extends GameTerms>(
  props: LimitProps<Value> & { rules: Rules },
): VNode {
  const { value, onChange, agreed, rules } = props;
  const { type, size } = { ...agreed, ...value };
  const field = binder<GameTerms>(value, (terms) => {
    onChange({ ...value, ...terms });
  });
  return (
    <>
      <Select label="Mission" choices={TYPES} {...field('type')} value={type} />
      <SizeField rules={rules} {...field('size')} value={size} />
      <LimitFields {...props} />
    </>
  );
}

export function SizeField(props: {
  rules: Rules;
  value?: Mission['size'];
  onChange: (size: Mission['size']) => void;
}): VNode {
  const { rules, value, onChange } = props;
  const { defaultPay, defaultTons } = rules.missions;
  const tons = value && defaultTons[value];
  const hint =
    value &&
    `It usually pays ${amount(defaultPay[value])} a side${tons ? `, for up to ${amount(tons)} t` : ''}.`;
  return <Segmented label="Size" choices={SIZES} {...{ hint, value, onChange }} />;
}

export function LimitFields<Value extends Limits>(props: LimitProps<Value>): VNode {
  const { value, onChange, agreed, tried } = props;
  const limit = (key: keyof Limits): Bound<number | undefined> => ({
    value: { ...agreed, ...value }[key] ?? undefined,
    onChange: (typed) => {
      onChange({ ...value, [key]: typed ?? null });
    },
  });
  const tons = tried && (tried.maxTons === null ? 'No limit' : amount(tried.maxTons));
  return (
    <div class="pair">
      <NumberField
        label="Most tons"
        placeholder={tons ?? 'By the rules'}
        min={0}
        decimal
        {...limit('maxTons')}
      />
      <NumberField
        label="Most battle value"
        placeholder="No limit"
        min={0}
        {...limit('maxBattleValue')}
      />
    </div>
  );
}

interface ContractProps extends Bound<ContractTerms> {
  rules: Rules;
  /** A possessive, such as "Your". */
  whose: string;
  /** The party's terms as they stand. The value holds only those that have been touched. */
  agreed?: Partial<Pick<Ally, 'employer' | 'pay' | 'salvageRights'>>;
  /** The party has signed, so its employer can no longer be left open. */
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
