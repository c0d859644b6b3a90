import type { Ally, Mission, Proposal, Rules, Terms } from 'paymaster/api';
import type { VNode } from 'preact';
import { omitNulls } from '../api/omit-nulls';
import { binder, type Bound } from '../kit/binder';
import { type Choice, choicesOf, NumberField, Select } from '../kit/fields';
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
export type ContractTerms = Pick<Terms, 'employer' | 'salvageRights'> & { pay?: number };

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
        step="any"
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

/** `whose` is a possessive, such as "Your". */
export function ContractFields({
  value,
  onChange,
  rules,
  whose,
}: FieldsProps<ContractTerms> & { whose: string }): VNode {
  const field = binder(value, onChange);
  const maySetPay = useLeague().isOrganizer || rules.missions.playersSetTerms;
  const employers = factionsOf(rules);
  return (
    <>
      <Select
        label={`${whose} employer`}
        choices={[{ value: undefined, label: 'Named at signing' }, ...employers]}
        {...field('employer')}
      />
      {maySetPay && (
        <div class="pair">
          <NumberField label={`${whose} pay`} placeholder="The usual" min={0} {...field('pay')} />
          <Segmented label={`${whose} salvage`} choices={RIGHTS} {...field('salvageRights', 0)} />
        </div>
      )}
    </>
  );
}

/** A party's agreed terms. The value holds only those that have been changed. */
export function ContractChanges({
  party,
  value,
  onChange,
  ...fields
}: FieldsProps<ContractTerms> & { whose: string; party: Ally }): VNode {
  const { employer, pay, salvageRights } = party;
  const agreed: ContractTerms = omitNulls({ employer, pay, salvageRights });
  const keepChanged = (terms: ContractTerms): void => {
    const changed = Object.entries(terms).filter(
      ([name, each]) => agreed[name as keyof ContractTerms] !== each,
    );
    onChange(Object.fromEntries(changed));
  };
  return <ContractFields {...fields} value={{ ...agreed, ...value }} onChange={keepChanged} />;
}
