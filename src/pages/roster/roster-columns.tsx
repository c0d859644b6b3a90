import type { RosterDto } from '../../companies/companies.dto';
import type { PilotDto } from '../../companies/pilots/pilots.dto';
import type { UnitDto } from '../../companies/units/units.dto';
import { designName } from '../../core/design';
import { contractOf, enemyOf, reportOf } from '../../core/mission';
import { figure } from '../../core/money';
import { counted, spoken } from '../../core/words';
import { recordSheetPath } from '../layout/paths';
import { Noted } from '../layout/sheet';
import type { Column } from '../layout/table';
import {
  amount,
  type CompanyNames,
  damageTold,
  gameDay,
  gameTitle,
  listed,
  sideName,
  titled,
} from '../layout/wording';
import type { PlayedGame } from './roster-sheet.service';

const nameIn = (things: { id: string; name: string }[], id: string | null): string =>
  things.find((thing) => thing.id === id)?.name ?? '—';

function designTold({ name, chassis, model, type, motive, troopers }: UnitDto): string {
  const design = designName({ chassis, model });
  const kind = titled(motive === null ? type : `${motive} ${type}`);
  return listed(design !== name && design, kind, troopers !== null && counted(troopers, 'trooper'));
}

export function unitColumns({ pilots }: RosterDto): Column<UnitDto>[] {
  return [
    {
      heading: 'Unit',
      style: 'main',
      cell: (unit) => <Noted note={designTold(unit)}>{unit.name}</Noted>,
    },
    { heading: 'Crew', cell: ({ pilotId }) => nameIn(pilots, pilotId) },
    {
      heading: 'State',
      cell: ({ deployable, blockers, damage }) => (
        <Noted note={damageTold(damage)}>
          {deployable ? (
            'Ready'
          ) : (
            <mark>{blockers.map(({ code }) => titled(code)).join(', ')}</mark>
          )}
        </Noted>
      ),
    },
    { heading: 'Tons', style: 'figure', cell: ({ tons }) => figure(tons) },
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

function troubleOf(pilot: PilotDto, names: CompanyNames): string {
  const { status, captorId, gamesUntilLeaving, trainingDue } = pilot;
  return listed(
    status === 'captive' && `Captive of ${names.get(captorId ?? '') ?? 'a guest'}`,
    status === 'stranded' && 'Stranded',
    gamesUntilLeaving !== null && `Leaves after ${counted(gamesUntilLeaving, 'game')}`,
    trainingDue && 'Must train',
  );
}

export function pilotColumns({ units }: RosterDto, names: CompanyNames): Column<PilotDto>[] {
  return [
    PILOT,
    {
      heading: 'Seat',
      cell: (pilot) => {
        const trouble = troubleOf(pilot, names);
        return (
          <Noted note={trouble && <mark>{trouble}</mark>}>{nameIn(units, pilot.unitId)}</Noted>
        );
      },
    },
    ...SKILLS,
  ];
}

export function captiveColumns(names: CompanyNames): Column<PilotDto>[] {
  const owner: Column<PilotDto> = {
    heading: 'Taken from',
    cell: ({ companyId, givenUp }) => (
      <Noted note={givenUp && 'Given up'}>{names.get(companyId)}</Noted>
    ),
  };
  return [PILOT, owner, ...SKILLS];
}

export function contractColumns(names: CompanyNames): Column<PlayedGame>[] {
  return [
    { heading: 'Game', style: 'rank', cell: ({ washup }) => washup.game },
    {
      heading: 'Mission',
      style: 'main',
      cell: ({ washup, mission }) => (
        <Noted note={listed(gameDay(mission), contractOf(mission, washup.companyId).employer)}>
          <a href={recordSheetPath(washup.id)}>{gameTitle(mission)}</a>
        </Noted>
      ),
    },
    {
      heading: 'Against',
      cell: ({ washup, mission }) => sideName(mission, enemyOf(washup.side), names),
    },
    {
      heading: 'Outcome',
      cell: ({ washup: { side }, mission }) =>
        `${titled(reportOf(mission)[side].outcome)} as ${spoken(side)}`,
    },
    {
      heading: 'Treasury after',
      style: 'figure',
      cell: ({ washup: { closingTreasury } }) =>
        closingTreasury === null ? <mark>Open</mark> : amount(closingTreasury),
    },
  ];
}
