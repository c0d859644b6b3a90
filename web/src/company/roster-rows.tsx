import type { Blocker, Pilot, Roster, Unit } from 'paymaster/api';
import type { VNode } from 'preact';
import { Tag } from '../kit/layout';
import { Row } from '../kit/rows';
import { amount, counted, listed, titled } from '../kit/wording';
import { to } from '../shell/paths';
import { buildOf, crewTold, designName, skillsOf } from './wording';

const BLOCKED: Record<Blocker['code'], string> = {
  damaged: 'Damaged',
  sitting_out: 'Sitting out',
  no_crew: 'No crew',
  committed: 'Signed',
};

export function UnitState({ unit }: { unit: Unit }): VNode {
  const [blocker] = unit.blockers;
  if (unit.status !== 'owned') return <Tag>{titled(unit.status)}</Tag>;
  if (!blocker) return <Tag tone="good">Ready</Tag>;
  const tone = blocker.code === 'committed' ? 'plain' : 'bad';
  return <Tag tone={tone}>{unit.damage.wrecked ? 'Wreck' : BLOCKED[blocker.code]}</Tag>;
}

export function UnitRow({ unit, roster }: { unit: Unit; roster: Roster }): VNode {
  const crew = roster.pilots.find(({ id }) => id === unit.pilotId);
  const model = designName(unit);
  return (
    <Row
      href={to.unit(unit.id)}
      title={unit.name}
      note={listed(
        model !== unit.name && model,
        buildOf(unit),
        crew && (crew.trade === 'troops' ? skillsOf(crew) : crewTold(crew)),
      )}
      figure={<UnitState unit={unit} />}
    />
  );
}

export function CrewState({ crew }: { crew: Pilot }): VNode | null {
  const { status, trainingDue, gamesUntilLeaving: left } = crew;
  if (status !== 'active') return <Tag tone="bad">{titled(status)}</Tag>;
  if (trainingDue) return <Tag tone="good">Must train</Tag>;
  return left !== null && left <= 1 ? <Tag tone="bad">Leaving</Tag> : null;
}

function seatTold(
  { name, gamesUntilLeaving: left }: Pilot,
  seat: Unit | undefined,
): string | false {
  if (seat) return seat.name !== name && seat.name;
  return left ? `no seat, so leaves after ${counted(left, 'game')}` : 'no seat';
}

export function CrewRow({ crew, roster }: { crew: Pilot; roster: Roster }): VNode {
  const seat = roster.units.find(({ id }) => id === crew.unitId);
  return (
    <Row
      href={to.crew(crew.id)}
      title={crew.name}
      note={listed(
        crew.commander && 'In command',
        skillsOf(crew),
        crew.skillPoints !== 0 && `${amount(crew.skillPoints)} SP`,
        seatTold(crew, seat),
      )}
      figure={<CrewState crew={crew} />}
    />
  );
}
