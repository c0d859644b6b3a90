import type { NamedCompany, NewRound, Rules } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { omitNulls } from '../../api/omit-nulls';
import { all } from '../../api/read';
import { BriefingField } from '../../game/briefings';
import { LimitFields, RIGHTS, SizeField } from '../../game/terms-fields';
import { binder } from '../../kit/binder';
import { Button } from '../../kit/buttons';
import { type Choice, TextField } from '../../kit/fields';
import { Bar, Columns, Empty, More, Screen, Section, Tag } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Line, Rows } from '../../kit/rows';
import { CheckRow, Segmented, toggled } from '../../kit/taps';
import { useActiveCompaniesByName, useRulebook } from '../../session/league-reads';
import { to, upToDesk } from '../../shell/paths';
import { usePlan } from './plan';

const ODD: Choice<NonNullable<NewRound['odd']>>[] = [
  { value: 'bye', label: 'Gets a bye' },
  { value: 'ally', label: 'Joins a table' },
];

const EMPLOYERS = [
  { value: false, label: 'Drawn' },
  { value: true, label: 'Named by players' },
];

export function Attendance(): VNode {
  return (
    <Screen kind="Club night" title="Who is here?" up={upToDesk()}>
      <Loaded read={all(useActiveCompaniesByName(), useRulebook())}>
        {([companies, { rules }]) => <Register {...{ companies, rules }} />}
      </Loaded>
    </Screen>
  );
}

function Register({ companies, rules }: { companies: NamedCompany[]; rules: Rules }): VNode {
  const { route } = useLocation();
  const [plan, setPlan] = usePlan();
  const field = binder(plan, setPlan);
  // The tables that were drawn stand until the companies, the size or the employers change.
  const redrawn = binder<NewRound>({ ...plan, tables: undefined }, setPlan);
  const everyone = companies.map(({ id }) => id);
  const present = everyone.filter((id) => plan.companyIds.includes(id));
  const setPresent = redrawn('companyIds').onChange;
  if (companies.length < 2) return <Empty>A night needs two companies or more.</Empty>;
  return (
    <>
      <Columns>
        <Section
          title="Companies"
          aside={
            <Button look="quiet" onClick={setPresent.bind(null, everyone)}>
              Everyone
            </Button>
          }
        >
          <Rows>
            {companies.map(({ id, name, ownerName, openWashupId, openMissionId }) => (
              <CheckRow
                key={id}
                title={name}
                note={ownerName}
                figure={
                  (openWashupId ?? openMissionId) && (
                    <Tag tone="bad">{openWashupId ? 'Wash-up open' : 'In a game'}</Tag>
                  )
                }
                value={present.includes(id)}
                onChange={(isHere) => {
                  setPresent(toggled(present, id, isHere));
                }}
              />
            ))}
          </Rows>
        </Section>
        <Section title="The games">
          <SizeField rules={rules} {...redrawn('size')} />
          {present.length % 2 === 1 && (
            <Segmented label="The odd company" choices={ODD} {...redrawn('odd', 'bye')} />
          )}
          <More label="Briefing, salvage and employers">
            <BriefingField {...field('briefing', '')} />
            <Segmented label="Salvage rights" choices={RIGHTS} {...field('salvageRights', 0)} />
            <Segmented label="Employers" choices={EMPLOYERS} {...redrawn('openEmployers', false)} />
          </More>
          <More label="Limits and date">
            <LimitFields
              value={plan}
              onChange={(limited) => {
                setPlan(omitNulls(limited));
              }}
            />
            <TextField label="Played on" type="date" {...field('playedOn')} />
          </More>
        </Section>
      </Columns>
      <Bar>
        <Line title={<b>{`${present.length} of ${companies.length} here`}</b>} />
        <Button
          look="primary"
          disabled={present.length < 2}
          onClick={() => {
            if (present.length < plan.companyIds.length) setPresent(present);
            route(to.desk('/night/tables'));
          }}
        >
          Pair them
        </Button>
      </Bar>
    </>
  );
}
