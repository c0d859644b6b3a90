import type {
  ClauseOption,
  Mission,
  Signature,
  SigningLimits,
  SigningOptions,
  UnitOption,
} from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { all, usePreview, useRead } from '../api/read';
import { type TaggedRoster, useRoster } from '../company/roster';
import { WaysOut } from '../company/ways-out';
import { battleValueTold } from '../company/wording';
import { Action } from '../kit/action';
import { binder, type Bound } from '../kit/binder';
import { Button, Refusal } from '../kit/buttons';
import { Select } from '../kit/fields';
import { Bar, Buttons, Columns, Empty, Notice, Screen, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Line, Rows } from '../kit/rows';
import { useDraft } from '../kit/stored';
import { CheckRow, toggled } from '../kit/taps';
import { amount, counted, listed, titled } from '../kit/wording';
import { to } from '../shell/paths';
import { Redirect } from '../shell/routes';
import { Briefings } from './briefings';
import { Cancelling } from './cancelling';
import { enemyOf, gameTitle, type Party, partyOf, sideName, useActing } from './parties';
import { ChangedTerms } from './seen-terms';

export function Sign({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  return <Loaded read={mission}>{(found) => <Signing mission={found} />}</Loaded>;
}

function Signing({ mission }: { mission: Mission }): VNode {
  const party = useActing(mission);
  const companyId = party?.companyId;
  const roster = useRoster(companyId);
  const options = useRead(
    'GET /v1/missions/{id}/options',
    companyId ? { id: mission.id, companyId } : null,
  );
  const game = to.game(mission.id, companyId);
  if (!party || party.signed || options.data?.signing === null) return <Redirect to={game} />;
  return (
    <Screen
      kind={gameTitle(mission)}
      title="Pick your force"
      subtitle={`${party.companyName}, as ${party.side} against ${sideName(mission, enemyOf(party.side))}`}
      up={{ href: game, label: 'The contract' }}
    >
      <Loaded read={all(roster, options)}>
        {([own, { signing }]) =>
          signing && <ForceForm {...{ mission, party, signing }} roster={own} />
        }
      </Loaded>
    </Screen>
  );
}

interface ForceProps {
  mission: Mission;
  party: Party;
  roster: TaggedRoster;
  signing: SigningOptions;
}

type Picks = Pick<Signature, 'unitIds' | 'employer' | 'clauses'>;

function ForceForm({ mission, party, roster, signing }: ForceProps): VNode {
  const companyId = roster.company.id;
  const [picks, setPicks] = useDraft<Picks>(`force:${mission.id}:${companyId}`, { unitIds: [] });
  const field = binder(picks, setPicks);
  const [seen, setSeen] = useState(mission);
  const { termsVersion } = seen;
  const isOutdated = termsVersion !== mission.termsVersion;
  // In the roster's order, and without any unit that has stopped being fit since it was picked.
  const force = signing.units.filter(
    ({ unitId, allowed }) => allowed && picks.unitIds.includes(unitId),
  );
  const employer = signing.employers.find(
    ({ name }) => name === (party.employer ?? picks.employer),
  );
  const clauses =
    employer?.clauses
      .filter(
        ({ name, allowed, default: isAgreed }) =>
          allowed && (picks.clauses?.includes(name) ?? isAgreed),
      )
      .map(({ name }) => name) ?? [];
  const unitIds = force.map(({ unitId }) => unitId);
  const input = {
    id: mission.id,
    body: { side: party.side, companyId, termsVersion, unitIds, employer: employer?.name, clauses },
  };
  const isReady = signing.allowed && !isOutdated && force.length > 0 && employer !== undefined;
  const trial = usePreview('POST /v1/missions/{id}/sign', isReady ? input : null);
  const signed = trial.data && partyOf(trial.data, companyId);
  const fit = signing.units.filter(({ allowed }) => allowed).map(({ unitId }) => unitId);
  return (
    <>
      {isOutdated && <ChangedTerms {...{ seen, mission }} onRead={setSeen.bind(null, mission)} />}
      <Briefings mission={mission} />
      {!signing.allowed && (
        <Notice tone="bad">
          {signing.detail}. <a href={to.company(companyId)}>See the company</a>.
        </Notice>
      )}
      <WaysOut roster={roster} />
      <Columns>
        <Section
          title="Units"
          aside={
            fit.length > 1 && (
              <Button look="quiet" onClick={field('unitIds').onChange.bind(null, fit)}>
                Pick all
              </Button>
            )
          }
        >
          {signing.units.length === 0 && (
            <Empty>
              The company has no units. <a href={to.shop(companyId)}>Buy some</a>.
            </Empty>
          )}
          <Rows>
            {signing.units.map(({ unitId, name, tons, pilotName, allowed, detail, ...values }) => (
              <CheckRow
                key={unitId}
                title={name}
                note={detail ?? listed(pilotName !== name && pilotName, battleValueTold(values))}
                figure={`${amount(tons)} t`}
                disabled={!allowed}
                value={unitIds.includes(unitId)}
                onChange={(isIn) => {
                  field('unitIds').onChange(toggled(unitIds, unitId, isIn));
                }}
              />
            ))}
          </Rows>
        </Section>
        <Section
          title="The contract"
          aside={
            <small>
              {listed(
                `pays ${amount(party.pay)}`,
                party.salvageRights > 0 && `${party.salvageRights}% salvage`,
              )}
            </small>
          }
        >
          <Select
            label="Employer"
            disabled={party.employer !== null}
            choices={signing.employers.map(({ name, points }) => ({
              value: name,
              label: listed(name, points !== 0 && counted(points, 'point')),
            }))}
            value={employer?.name}
            onChange={field('employer').onChange}
          />
          {employer && (
            <Clauses
              options={employer.clauses}
              value={clauses}
              onChange={field('clauses').onChange}
            />
          )}
        </Section>
      </Columns>
      <Buttons>
        <Cancelling mission={mission} acting={party} />
      </Buttons>
      <Bar>
        <Refusal of={trial} />
        {signed && signed.cost < signing.fullPayCost && (
          <p class="refusal">
            This force cost {amount(signed.cost)}. Under {amount(signing.fullPayCost)} it is paid in
            proportion.
          </p>
        )}
        <Line
          title={
            <b>
              {force.length} of {counted(signing.limits.maxUnits, 'unit')}
            </b>
          }
          note={
            isOutdated
              ? 'Read the new terms above'
              : force.length > 0 && !employer
                ? 'Now choose an employer'
                : strengthTold(force, signing.limits)
          }
        />
        <Action
          route="POST /v1/missions/{id}/sign"
          input={{ ...input, ifMatch: roster.ifMatch }}
          look="primary"
          disabled={!trial.isCurrent}
          done="Signed"
        >
          Sign
        </Action>
      </Bar>
    </>
  );
}

function strengthTold(
  force: UnitOption[],
  { tonsLeft, battleValueLeft, battleValueBySkill }: SigningLimits,
): string {
  const told = (of: 'tons' | 'battleValue' | 'adjustedBattleValue', limit: number | null): string =>
    amount(force.reduce((sum, unit) => sum + (unit[of] ?? 0), 0)) +
    (limit === null ? '' : ` of ${amount(limit)}`);
  const hasValue =
    battleValueLeft !== null || force.some(({ battleValue }) => battleValue !== null);
  return listed(
    `${told('tons', tonsLeft)} t`,
    hasValue &&
      (battleValueBySkill
        ? `adjusted BV ${told('adjustedBattleValue', battleValueLeft)}`
        : `BV ${told('battleValue', battleValueLeft)}`),
  );
}

function Clauses({
  options,
  value,
  onChange,
}: Bound<string[]> & { options: ClauseOption[] }): VNode {
  return (
    <Rows>
      {options.map(({ name, label, gives, points, allowed }) => (
        <CheckRow
          key={name}
          title={titled(label)}
          note={gives}
          figureNote={`${allowed ? '' : 'needs '}${counted(points, 'point')}`}
          disabled={!allowed}
          value={value.includes(name)}
          onChange={(isIn) => {
            onChange(toggled(value, name, isIn));
          }}
        />
      ))}
    </Rows>
  );
}
