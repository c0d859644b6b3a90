import type { Company, Mission, Proposal, Rules, Terms } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { all, useRead } from '../api/read';
import { Form } from '../kit/action';
import { binder } from '../kit/binder';
import { choicesOf, NumberField, Select, TextField } from '../kit/fields';
import { Empty, More, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { useDraft } from '../kit/stored';
import { Segmented } from '../kit/taps';
import { amount } from '../kit/wording';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { useParam } from '../shell/routes';
import { type Side, SIDES } from './parties';

const TYPES = choicesOf<Mission['type']>([
  'open_engagement',
  'take_the_position',
  'assassination',
  'escort',
  'diversion',
  'sabotage',
  'rapid_recon',
  'extraction',
]);
const SIZES = choicesOf<Mission['size']>(['small', 'medium', 'large']);
const RIGHTS = ([0, 50, 100] as const).map((value) => ({ value, label: `${value}%` }));
const GUEST = 'guest';

interface Draft extends Omit<Proposal, Side> {
  side: Side;
  own: Terms & { pay?: number };
  other: Draft['own'];
}

const BLANK: Draft = {
  type: 'open_engagement',
  size: 'medium',
  side: 'attacker',
  own: {},
  other: {},
};

export function Propose(): VNode {
  const { league, me } = useLeague();
  const companyId = useParam('company')[0] ?? me.companyId;
  const rulebook = useRead('GET /v1/leagues/{id}/rulebook', { id: league.id });
  const companies = useRead('GET /v1/leagues/{id}/companies', {
    id: league.id,
    status: 'active',
    limit: 500,
  });
  return (
    <Screen kind="Contract" title="Propose a game" up={{ href: to.games(), label: 'Games' }}>
      {companyId === null ? (
        <Empty>Only a company can propose a game.</Empty>
      ) : (
        <Loaded read={all(rulebook, companies)}>
          {([{ rules }, { items }]) => (
            <ProposalForm
              {...{ companyId, rules }}
              rivals={items.filter(({ id }) => id !== companyId)}
            />
          )}
        </Loaded>
      )}
    </Screen>
  );
}

function ProposalForm(props: { companyId: string; rules: Rules; rivals: Company[] }): VNode {
  const { companyId, rules, rivals } = props;
  const { route } = useLocation();
  const [draft, setDraft, discard] = useDraft(`proposal:${companyId}`, BLANK);
  const { side, own, other, ...terms } = draft;
  const field = binder(draft, setDraft);
  const [ours, theirs] = [
    binder(own, field('own').onChange),
    binder(other, field('other').onChange),
  ];
  const proposer = { ...own, companyId };
  const sides =
    side === 'attacker'
      ? { attacker: proposer, defender: other }
      : { attacker: other, defender: proposer };
  const employers = [
    { value: undefined, label: 'Not yet named' },
    ...rules.factions.map(({ name }) => ({ value: name, label: name })),
  ];
  const usualPay = amount(rules.missions.defaultPay[terms.size]);
  const isGuest = other.guest !== undefined;
  return (
    <Form
      route="POST /v1/leagues/{id}/missions"
      input={{ id: useLeague().league.id, body: { ...terms, ...sides } }}
      submit="Propose, and pick your force"
      onDone={({ id }) => {
        discard();
        route(to.sign(id, companyId), true);
      }}
    >
      <Select
        label="Opponent"
        required
        value={isGuest ? GUEST : other.companyId}
        choices={[
          ...rivals.map(({ id, name }) => ({ value: id, label: name })),
          { value: GUEST, label: 'A guest with no company' },
        ]}
        onChange={(id) => {
          field('other').onChange(
            id === GUEST ? { guest: '' } : { employer: other.employer, companyId: id },
          );
        }}
      />
      {isGuest && <TextField label="The guest's name" required {...theirs('guest', '')} />}
      <Segmented label="You are the" choices={choicesOf(SIDES)} {...field('side')} />
      <Select label="Mission" choices={TYPES} {...field('type')} />
      <Segmented
        label="Size"
        hint={`It usually pays ${usualPay}.`}
        choices={SIZES}
        {...field('size')}
      />
      <Select label="Your employer" choices={employers} {...ours('employer')} />
      {!isGuest && <Select label="Their employer" choices={employers} {...theirs('employer')} />}
      <More label="Limits and other terms">
        <NumberField label="Most tons a side" min={0} step="any" {...field('maxTons')} />
        <NumberField label="Your pay" min={0} placeholder={usualPay} {...ours('pay')} />
        <Segmented label="Your salvage rights" choices={RIGHTS} {...ours('salvageRights', 0)} />
        {!isGuest && (
          <NumberField label="Their pay" min={0} placeholder={usualPay} {...theirs('pay')} />
        )}
        {!isGuest && (
          <Segmented
            label="Their salvage rights"
            choices={RIGHTS}
            {...theirs('salvageRights', 0)}
          />
        )}
      </More>
    </Form>
  );
}
