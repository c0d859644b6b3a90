import type { AdjustmentOptions } from 'paymaster/api';
import type { VNode } from 'preact';
import { all, useRead } from '../../api/read';
import { type TaggedRoster, useRoster } from '../../company/roster';
import { CrewState, UnitState } from '../../company/roster-rows';
import { damageTold, sitterIn, skillsOf } from '../../company/wording';
import { DialogRow } from '../../kit/dialog-row';
import { Columns, Notice, Screen, Section } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Rows } from '../../kit/rows';
import { amount, listed, titled } from '../../kit/wording';
import { to } from '../../shell/paths';
import { AdjustCrew, AdjustUnit, GrantCrew, GrantUnit } from './adjust-roster';
import { AdjustLeaguePoints, AdjustMoney, Adjusting, AdjustPoints } from './adjusting';
import { Log } from './log';

export function AdjustScreen({ id }: { id: string }): VNode {
  const options = useRead('GET /v1/companies/{id}/adjustments/options', { id });
  return (
    <Loaded read={all(useRoster(id), options)}>
      {([roster, found]) => (
        <Screen
          kind="Something is wrong"
          title={roster.company.name}
          subtitle="Choose what to set right, or the step where it went wrong."
          up={{ href: to.company(id), label: 'The company' }}
        >
          <Columns>
            {roster.company.status === 'active' ? (
              <Adjustments roster={roster} options={found} />
            ) : (
              <Notice>It has ended. To bring it back, rewind that step.</Notice>
            )}
            <Section title="Its steps">
              <Log companyId={id} />
            </Section>
          </Columns>
        </Screen>
      )}
    </Loaded>
  );
}

function Adjustments({
  roster,
  options,
}: {
  roster: TaggedRoster;
  options: AdjustmentOptions;
}): VNode {
  const { company, units, pilots } = roster;
  return (
    <div class="sections">
      <Section title="Money and points">
        <Rows>
          <DialogRow title="C-bills" figure={amount(company.treasury)}>
            {(onDone) => <AdjustMoney {...{ roster, onDone }} />}
          </DialogRow>
          <DialogRow title="Faction points">
            {(onDone) => <AdjustPoints {...{ roster, onDone }} />}
          </DialogRow>
          <DialogRow title="League points" note="In this season's standings">
            {(onDone) => <AdjustLeaguePoints {...{ roster, onDone }} />}
          </DialogRow>
        </Rows>
      </Section>
      <Section title="Units">
        <Rows>
          {units.map((unit) => (
            <DialogRow
              key={unit.id}
              title={unit.name}
              note={listed(sitterIn(roster, unit.id), damageTold(unit.damage))}
              figure={<UnitState unit={unit} />}
            >
              {(onDone) => (
                <AdjustUnit
                  {...{ roster, onDone, unit }}
                  options={options.units.find(({ unitId }) => unitId === unit.id)}
                />
              )}
            </DialogRow>
          ))}
          {options.goneUnits.map(({ id, name, status }) => (
            <DialogRow key={id} title={`Bring back ${name}`} note={titled(status)}>
              {(onDone) => <Adjusting {...{ roster, onDone }} facts={{ restoreUnits: [id] }} />}
            </DialogRow>
          ))}
          <DialogRow title="Grant a unit">
            {(onDone) => <GrantUnit {...{ roster, onDone }} />}
          </DialogRow>
        </Rows>
      </Section>
      <Section title="Crews">
        <Rows>
          {pilots.map((crew) => (
            <DialogRow
              key={crew.id}
              title={crew.name}
              note={listed(skillsOf(crew), `${amount(crew.skillPoints)} SP`)}
              figure={<CrewState crew={crew} />}
            >
              {(onDone) => <AdjustCrew {...{ roster, onDone, crew }} />}
            </DialogRow>
          ))}
          {options.goneCrews.map(({ id: pilotId, name, status }) => (
            <DialogRow key={pilotId} title={`Bring back ${name}`} note={titled(status)}>
              {(onDone) => (
                <Adjusting
                  {...{ roster, onDone }}
                  facts={{ pilots: [{ pilotId, status: 'active' }] }}
                />
              )}
            </DialogRow>
          ))}
          <DialogRow title="Grant a crew">
            {(onDone) => <GrantCrew {...{ roster, onDone }} />}
          </DialogRow>
        </Rows>
      </Section>
    </div>
  );
}
