import type { Amendment, Mission, ReportInput, ReportOptions, Rules } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { omitNulls } from '../../api/omit-nulls';
import { all, useRead } from '../../api/read';
import { matchUp, partiesOf, type Party } from '../../game/parties';
import { ContractFields, type ContractTerms } from '../../game/terms-fields';
import { binder, type Bound } from '../../kit/binder';
import { Button } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog';
import type { Edits } from '../../kit/edits';
import { Bar, Columns, More, Screen } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Rows } from '../../kit/rows';
import { useDraft } from '../../kit/stored';
import { CheckRow, toggled } from '../../kit/taps';
import { editingOf, patchOf } from '../../report/draft';
import { Force } from '../../report/force';
import { Extras, Result } from '../../report/result';
import { useRulebook } from '../../session/league-reads';
import { to } from '../../shell/paths';
import { Redirect, toTop } from '../../shell/routes';
import { Correction } from './correction';

type TermsChanges = Record<string, ContractTerms>;

const UNCHANGED = { report: {} as Edits, terms: {} as TermsChanges, bonus: [] as string[] };

export function AmendScreen({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  const options = useRead('GET /v1/missions/{id}/options', { id });
  const version = mission.data?.rulebookVersion ?? undefined;
  const rulebook = useRulebook(version);
  return (
    <Loaded read={all(mission, options, rulebook)}>
      {([found, { reporting }, { rules }]) =>
        reporting && found.report ? (
          <AmendForm mission={found} options={reporting} rules={rules} />
        ) : (
          <Redirect to={to.mend('games', id)} />
        )
      }
    </Loaded>
  );
}

function AmendForm(props: { mission: Mission; options: ReportOptions; rules: Rules }): VNode {
  const { mission, options, rules } = props;
  const { id } = mission;
  const { route } = useLocation();
  const [draft, setDraft, discard] = useDraft(`amending:${id}`, UNCHANGED);
  const field = binder(draft, setDraft);
  const editing = editingOf({ mission, options }, draft.report, field('report').onChange);
  const parties = partiesOf(mission);
  const facts: Omit<Amendment, 'reason'> = {
    // A patch that leaves nothing out is a whole report.
    report: patchOf(editing, editing.shown) as ReportInput,
    terms: Object.entries(draft.terms).map(([companyId, terms]) => ({
      companyId,
      ...omitNulls(terms),
    })),
    bonus: draft.bonus,
  };
  return (
    <Screen
      kind="Amend the game"
      title={matchUp(mission)}
      subtitle="Make it say what really happened."
      up={{ href: to.mend('games', id), label: 'Something is wrong' }}
    >
      <Result {...editing} />
      <div>
        <More label="Employers, pay and salvage">
          {parties.map((party) => (
            <Terms key={party.companyId} {...{ party, rules }} {...field('terms')} />
          ))}
        </More>
        <More label="Bonus skill points">
          <Bonus parties={parties} {...field('bonus')} />
        </More>
      </div>
      <Columns>
        {parties.map((party) => (
          <Force key={party.companyId} {...editing} party={party} />
        ))}
      </Columns>
      <Extras {...editing} />
      <Bar>
        <Button disabled={draft === UNCHANGED} onClick={discard}>
          Start again
        </Button>
        <DialogButton
          look="primary"
          text="See what changes"
          title="Amend the game"
          disabled={draft === UNCHANGED}
        >
          {() => (
            <Correction
              route="POST /v1/missions/{id}/amend"
              {...{ id, facts }}
              submit="Amend it"
              onDone={() => {
                discard();
                route(to.game(id), true);
                toTop();
              }}
            />
          )}
        </DialogButton>
      </Bar>
    </Screen>
  );
}

function Terms(props: Bound<TermsChanges> & { party: Party; rules: Rules }): VNode | null {
  const { party, rules, value, onChange } = props;
  const { companyId, companyName } = party;
  if (companyId === null) return null;
  const field = binder(value, onChange);
  return (
    <ContractFields
      isSigned
      whose={`${companyName}:`}
      agreed={party}
      rules={rules}
      {...field(companyId, {})}
    />
  );
}

function Bonus({ parties, value, onChange }: Bound<string[]> & { parties: Party[] }): VNode {
  return (
    <>
      <p>Tick every crew that should have had one. A company with none ticked keeps its own.</p>
      <Rows>
        {parties.flatMap(({ force, companyName }) =>
          force.map(({ pilotId, pilotName }) => (
            <CheckRow
              key={pilotId}
              title={pilotName}
              note={companyName}
              value={value.includes(pilotId)}
              onChange={(isIn) => {
                onChange(toggled(value, pilotId, isIn));
              }}
            />
          )),
        )}
      </Rows>
    </>
  );
}
