import type { Company, Proposal, Rules, Terms } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { omitNulls } from '../api/omit-nulls';
import { all, usePreview } from '../api/read';
import { Form } from '../kit/action';
import { binder } from '../kit/binder';
import { choicesOf, type FieldProps, namedChoices, Select, TextField } from '../kit/fields';
import { Empty, More, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { useDraft } from '../kit/stored';
import { Segmented } from '../kit/taps';
import { useLeague } from '../session/league';
import { useActiveCompanies, useRulebook } from '../session/league-reads';
import { to } from '../shell/paths';
import { useParam } from '../shell/routes';
import { type Side, SIDES } from './parties';
import { ContractFields, type ContractTerms, GameFields, type GameTerms } from './terms-fields';

const GUEST = 'guest';

interface SideDraft extends Pick<Terms, 'companyId' | 'guest'> {
  contract: ContractTerms;
  allyIds: string[];
}

const BLANK = {
  side: 'attacker' as Side,
  game: { type: 'open_engagement', size: 'medium' } as GameTerms & Pick<Proposal, 'type' | 'size'>,
  own: { contract: {}, allyIds: [] } as SideDraft,
  other: { contract: {}, allyIds: [] } as SideDraft,
};

function termsOf({ contract, allyIds, ...party }: SideDraft): Terms {
  if (party.guest !== undefined) return party;
  return { ...party, ...omitNulls(contract), allies: allyIds.map((companyId) => ({ companyId })) };
}

export function Propose(): VNode {
  const { me } = useLeague();
  const companyId = useParam('company')[0] ?? me.companyId;
  const reads = all(useRulebook(), useActiveCompanies());
  return (
    <Screen kind="Contract" title="Propose a game" up={{ href: to.games(), label: 'Games' }}>
      {companyId === null ? (
        <Empty>Only a company can propose a game.</Empty>
      ) : (
        <Loaded read={reads}>
          {([{ rules }, companies]) => (
            <ProposalForm
              {...{ companyId, rules }}
              rivals={companies.filter(({ id }) => id !== companyId)}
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
  const { side, game, own, other } = draft;
  const field = binder(draft, setDraft);
  const ours = binder(own, field('own').onChange);
  const theirs = binder(other, field('other').onChange);
  const [us, them] = [termsOf({ ...own, companyId }), termsOf(other)];
  const sides =
    side === 'attacker' ? { attacker: us, defender: them } : { attacker: them, defender: us };
  const isGuest = other.guest !== undefined;
  const spare = rivals.filter(({ id }) => id !== other.companyId);
  const input = { id: useLeague().league.id, body: { ...omitNulls(game), ...sides } };
  const trial = usePreview(
    'POST /v1/leagues/{id}/missions',
    (other.companyId ?? other.guest) ? input : null,
  );
  return (
    <Form
      route="POST /v1/leagues/{id}/missions"
      input={input}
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
        choices={[...namedChoices(rivals), { value: GUEST, label: 'A guest with no company' }]}
        onChange={(id) => {
          field('other').onChange({
            ...BLANK.other,
            ...(id === GUEST ? { guest: '' } : { companyId: id }),
          });
        }}
      />
      {isGuest && <TextField label="The guest's name" required {...theirs('guest', '')} />}
      <Segmented label="You are the" choices={choicesOf(SIDES)} {...field('side')} />
      <GameFields rules={rules} tried={trial.data} {...field('game')} />
      <div>
        <More label="Employers and pay">
          <ContractFields whose="Your" rules={rules} {...ours('contract')} />
          {!isGuest && <ContractFields whose="Their" rules={rules} {...theirs('contract')} />}
        </More>
        {spare.length > 0 && (
          <More label="Allies">
            <Allies label="Your" companies={spare} {...ours('allyIds')} />
            {!isGuest && <Allies label="Their" companies={spare} {...theirs('allyIds')} />}
          </More>
        )}
      </div>
    </Form>
  );
}

/** A list for each ally, and one more to add another. */
function Allies({
  label,
  companies,
  value,
  onChange,
}: FieldProps<string[]> & { companies: Company[] }): VNode {
  const choices = [{ value: undefined, label: 'Nobody' }, ...namedChoices(companies)];
  return (
    <>
      {[...value, undefined].map((allyId, index) => (
        <Select
          key={index}
          label={`${label} ally ${index + 1}`}
          value={allyId}
          choices={choices}
          onChange={(id) => {
            onChange(value.toSpliced(index, 1, ...(id ? [id] : [])));
          }}
        />
      ))}
    </>
  );
}
