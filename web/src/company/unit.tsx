import type { Unit } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { Columns, Facts, Screen, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { amount, listed, titled } from '../kit/wording';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { ServiceRecord } from './history';
import { Notes } from './notes';
import { type TaggedRoster, useRoster } from './roster';
import { CrewRow, UnitState } from './roster-rows';
import { UnitActions } from './unit-actions';
import { buildOf, damageTold, designName } from './wording';

export function UnitScreen({ id }: { id: string }): VNode {
  const unit = useRead('GET /v1/units/{id}', { id });
  const roster = useRoster(unit.data?.companyId).data;
  return <Loaded read={unit}>{(found) => <UnitSheet unit={found} roster={roster} />}</Loaded>;
}

function UnitSheet({ unit, roster }: { unit: Unit; roster: TaggedRoster | undefined }): VNode {
  const { actsFor } = useLeague();
  const crew = roster?.pilots.find(({ id }) => id === unit.pilotId);
  const isOwned = unit.status === 'owned' && roster?.company.status === 'active';
  const mulId = useRead('GET /v1/designs/{id}', { id: unit.designId }).data?.mulId;
  const damage = damageTold(unit.damage);
  return (
    <Screen
      kind="Unit"
      title={unit.name}
      subtitle={listed(designName(unit) !== unit.name && designName(unit), buildOf(unit))}
      up={roster && { href: to.company(roster.company.id), label: roster.company.name }}
    >
      <Facts
        facts={{
          Cost: amount(unit.cost),
          ...(isOwned && { 'Sells for': amount(unit.saleValue) }),
          ...(isOwned && unit.repairBill > 0 && { 'Repair bill': amount(unit.repairBill) }),
        }}
      />
      <Columns>
        <div class="sections">
          <Section title="State" aside={<UnitState unit={unit} />}>
            <Rows>
              {damage && <Row title={titled(damage)} />}
              {unit.blockers
                .filter(({ code }) => code !== 'damaged')
                .map(({ code, detail }) => (
                  <Row key={code} title={titled(detail)} />
                ))}
              {crew && roster && <CrewRow {...{ crew, roster }} />}
              {mulId && (
                <Row
                  href={`https://masterunitlist.info/Unit/Details/${mulId}`}
                  title="In the Master Unit List"
                  note="Another site"
                />
              )}
            </Rows>
            {isOwned && actsFor(unit.companyId) && <UnitActions {...{ unit, roster }} />}
          </Section>
          <Notes
            route="PATCH /v1/units/{id}"
            of={unit}
            editable={isOwned && actsFor(unit.companyId)}
          />
        </div>
        <ServiceRecord route="GET /v1/units/{id}/history" id={unit.id} />
      </Columns>
    </Screen>
  );
}
