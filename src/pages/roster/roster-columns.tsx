import type { RosterDto } from '../../companies/companies.dto';
import type { PilotDto } from '../../companies/pilots/pilots.dto';
import type { UnitDto } from '../../companies/units/units.dto';
import { designName } from '../../core/design';
import { figure } from '../../core/money';
import { nameOf } from '../../core/records';
import { counted, titled } from '../../core/words';
import type { Names } from '../../missions/news.rules';
import { Noted } from '../layout/sheet';
import type { Column } from '../layout/table';
import { amount, battleValueTold, damageTold, listed } from '../layout/wording';

function designTold({ name, chassis, model, type, motive, troopers }: UnitDto): string {
  const design = designName({ chassis, model });
  const kind = titled(motive === null ? type : `${motive} ${type}`);
  return listed(design !== name && design, kind, troopers !== null && counted(troopers, 'trooper'));
}

function blockersTold({ blockers, damage, gamesOut }: UnitDto): string {
  const told = {
    damaged: damage.wrecked ? 'wreck' : 'damaged',
    sitting_out: `sitting out ${counted(gamesOut, 'game')}`,
    no_crew: 'no crew',
    committed: 'signed for a game',
  };
  return titled(blockers.map(({ code }) => told[code]).join(', '));
}

export function unitColumns({ pilots }: RosterDto): Column<UnitDto>[] {
  return [
    {
      heading: 'Unit',
      style: 'main',
      cell: (unit) => <Noted note={designTold(unit)}>{unit.name}</Noted>,
    },
    { heading: 'Crew', cell: ({ pilotId }) => nameOf(pilots, pilotId) ?? '—' },
    {
      heading: 'State',
      cell: (unit) => (
        <Noted note={damageTold(unit.damage)}>
          {unit.deployable ? 'Ready' : <mark>{blockersTold(unit)}</mark>}
        </Noted>
      ),
    },
    { heading: 'Tons', style: 'figure', cell: ({ tons }) => figure(tons) },
    { heading: 'BV (adjusted)', style: 'figure', cell: (unit) => battleValueTold([unit]) },
    {
      heading: 'Repair bill',
      style: 'figure',
      cell: ({ repairBill }) => (repairBill > 0 ? amount(repairBill) : '—'),
    },
    { heading: 'Sale value', style: 'figure', cell: ({ saleValue }) => amount(saleValue) },
  ];
}

const SKILLS: Column<PilotDto>[] = [
  { heading: 'Gunnery', style: 'figure', cell: ({ gunnery }) => gunnery },
  { heading: 'Piloting', style: 'figure', cell: ({ piloting }) => piloting },
  { heading: 'Skill points', style: 'figure', cell: ({ skillPoints }) => skillPoints },
];

const PILOT: Column<PilotDto> = {
  heading: 'Name',
  style: 'main',
  cell: ({ name, rating, commander }) => (
    <Noted note={listed(commander && 'Commander', titled(rating))}>{name}</Noted>
  ),
};

/** A crew whose patience has run out goes when a wash-up closes. */
function leavingTold(games: number, isSettling: boolean): string {
  if (games > 0) return `Leaves after ${counted(games, 'game')}`;
  return `Leaves at the end of ${isSettling ? 'this' : 'the next'} wash-up unless seated`;
}

function troubleOf(pilot: PilotDto, names: Names, isSettling: boolean): string {
  const { status, captorId, gamesUntilLeaving, trainingDue } = pilot;
  return listed(
    status === 'captive' && `Captive of ${names.get(captorId ?? pilot.id) ?? ''}`,
    status === 'stranded' && 'Stranded',
    gamesUntilLeaving !== null && leavingTold(gamesUntilLeaving, isSettling),
    trainingDue && 'Must train',
  );
}

export function pilotColumns({ units, company }: RosterDto, names: Names): Column<PilotDto>[] {
  return [
    PILOT,
    {
      heading: 'Seat',
      cell: (pilot) => {
        const trouble = troubleOf(pilot, names, company.openWashupId !== null);
        return (
          <Noted note={trouble && <mark>{trouble}</mark>}>
            {nameOf(units, pilot.unitId) ?? '—'}
          </Noted>
        );
      },
    },
    ...SKILLS,
  ];
}

export function captiveColumns(names: Names): Column<PilotDto>[] {
  const owner: Column<PilotDto> = {
    heading: 'Taken from',
    cell: ({ companyId, givenUp }) => (
      <Noted note={givenUp && 'Given up'}>{names.get(companyId)}</Noted>
    ),
  };
  return [PILOT, owner, ...SKILLS];
}
