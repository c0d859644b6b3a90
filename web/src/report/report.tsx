import type { Mission, Report, SideResult, Unit } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useRead } from '../api/read';
import { useRoster } from '../company/roster';
import {
  gameTitle,
  partiesOf,
  type Party,
  type Side,
  SIDES,
  useActing,
  usePartyNames,
} from '../game/parties';
import { Action } from '../kit/action';
import { binder, type Binder } from '../kit/binder';
import { choicesOf } from '../kit/fields';
import { Bar, Columns, Screen, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Line } from '../kit/rows';
import { useDraft } from '../kit/stored';
import { Segmented, Toggle } from '../kit/taps';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { toTop } from '../shell/routes';
import { bodyOf, NO_PARTS, overlaid, type ReportParts } from './draft';
import { MegaMekFile } from './megamek-file';
import { type UnitOptions, UnitReport } from './unit-report';

const OUTCOMES = choicesOf<SideResult['outcome']>(['success', 'draw', 'failure']);
const HOLDERS = choicesOf<Report['fieldHeldBy']>([...SIDES, 'nobody']);

export function ReportScreen({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  return <Loaded read={mission}>{(found) => <ReportForm mission={found} />}</Loaded>;
}

export interface Editing {
  mission: Mission;
  shown: ReportParts;
  changes: ReportParts;
  onChange: (changes: ReportParts) => void;
}

function ReportForm({ mission }: { mission: Mission }): VNode {
  const { route } = useLocation();
  const company = useActing(mission)?.companyId;
  const [changes, onChange, discard] = useDraft(
    `report:${mission.id}:${useLeague().me.id}`,
    NO_PARTS,
  );
  const shown = overlaid(mission.report, changes);
  const editing = { mission, shown, changes, onChange };
  const game = to.game(mission.id, company);
  const isComplete = SIDES.every((side) => shown[side].outcome);
  const input = { id: mission.id, body: bodyOf(mission, shown) };
  return (
    <Screen
      kind={gameTitle(mission)}
      title="Report the game"
      up={{ href: game, label: 'The game' }}
    >
      <Result {...editing} />
      <MegaMekFile {...editing} />
      <Columns>
        {partiesOf(mission).map((party) => (
          <Force key={party.companyId} {...editing} party={party} />
        ))}
      </Columns>
      <Bar>
        <Line
          title={
            <small>
              {!isComplete
                ? 'Give each side a result.'
                : changes === NO_PARTS
                  ? 'Nothing changed.'
                  : 'Kept on this phone, not yet sent.'}
            </small>
          }
        />
        <Action
          route="PUT /v1/missions/{id}/report"
          input={input}
          look="primary"
          disabled={!isComplete}
          onDone={() => {
            discard();
            route(game, true);
            toTop();
          }}
        >
          Save and review
        </Action>
      </Bar>
    </Screen>
  );
}

function Result({ mission, shown, changes, onChange }: Editing): VNode {
  const nameOf = usePartyNames();
  const field = binder(changes, onChange);
  const sideField = (side: Side): Binder<ReportParts[Side]> =>
    binder(changes[side], field(side).onChange);
  return (
    <Section title="The result">
      <div class="columns close">
        {SIDES.map((side) => (
          <Segmented
            key={side}
            label={`${nameOf(mission[side])}, ${side}`}
            choices={OUTCOMES}
            {...sideField(side)('outcome')}
            value={shown[side].outcome}
          />
        ))}
        <Segmented
          label="The field is held by"
          choices={HOLDERS}
          {...field('fieldHeldBy')}
          value={shown.fieldHeldBy}
        />
        <Toggle label="Played at the club" {...field('atClub', shown.atClub ?? false)} />
      </div>
    </Section>
  );
}

function Force({ mission, party, shown, changes, onChange }: Editing & { party: Party }): VNode {
  const { side } = party;
  const field = binder(changes, onChange);
  const sideField = binder(changes[side], field(side).onChange);
  const rows = binder(changes.units, field('units').onChange);
  const roster = useRoster(party.companyId).data;
  return (
    <Section title={usePartyNames()(party)}>
      {party.guest === null && (
        <Toggle label="Fully painted" {...sideField('painted', shown[side].painted ?? false)} />
      )}
      {party.force.map((unit) => (
        <UnitReport
          key={unit.unitId}
          unit={unit}
          side={side}
          mission={mission}
          options={interimOptions(roster?.units.find(({ id }) => id === unit.unitId))}
          {...rows(unit.unitId, shown.units[unit.unitId] ?? { unitId: unit.unitId })}
        />
      ))}
    </Section>
  );
}

function interimOptions(unit: Unit | undefined): UnitOptions {
  if (unit?.troopers)
    return {
      fates: [{ fate: 'survived', crews: ['safe'] }],
      damage: [{ kind: 'troopersLost', max: unit.troopers }],
    };
  const own =
    unit?.type === 'mech'
      ? (['engineHits', 'gyroHits'] as const)
      : unit?.type === 'vehicle'
        ? (['motiveHits'] as const)
        : [];
  return {
    fates: [
      { fate: 'survived', crews: ['safe', 'killed'] },
      { fate: 'abandoned', crews: ['stranded', 'killed'] },
      { fate: 'wrecked', crews: ['stranded', 'killed'] },
      { fate: 'annihilated', crews: ['killed', 'stranded'] },
    ],
    damage: (['armorDamaged', 'internalDamaged', 'locationsLost', ...own] as const).map((kind) => ({
      kind,
      max: 3,
    })),
  };
}
