import { type Books, findRosterUnit, rosterPilots, rosterUnits } from '../core/books';
import { canonical } from '../core/canonical';
import type { Company } from '../core/company';
import { categoryOf, isDamaged } from '../core/damage';
import { designName } from '../core/design';
import { figure, sum } from '../core/money';
import type { Pilot } from '../core/pilot';
import { pointsWith } from '../core/posting';
import type { Unit } from '../core/unit';
import { andList, counted } from '../core/words';

const signed = (amount: number): string => `${amount > 0 ? '+' : ''}${figure(amount)}`;

/** All that differs between two states of one company's books, a phrase for each thing. */
export function describeChanges(before: Books, after: Books): string[] {
  return [
    ...companyChanges(before.company, after.company),
    ...after.factionPoints.flatMap(({ faction, points }) => {
      const change = points - pointsWith(before, faction);
      return change === 0 ? [] : `${signed(change)} with ${faction}, to ${figure(points)}`;
    }),
    ...changesTo(before, after, 'units', unitChanges),
    ...changesTo(before, after, 'pilots', crewChanges),
  ];
}

const when = (holds: boolean, phrase: string): string[] => (holds ? [phrase] : []);

function companyChanges(was: Company, is: Company): string[] {
  const given = ({ leaguePoints }: Company): number =>
    sum(leaguePoints.map(({ points }) => points));
  const points = given(is) - given(was);
  return [
    ...when(
      was.treasury !== is.treasury,
      `${signed(is.treasury - was.treasury)} c-bills, to ${figure(is.treasury)}`,
    ),
    ...when(points !== 0, `${points > 0 ? '+' : ''}${counted(points, 'league point')}`),
    ...when(was.name !== is.name, `it is named ${is.name}`),
    ...when(was.notes !== is.notes, 'its notes change'),
    ...when(was.status !== is.status, `it is ${is.status}`),
    ...when(was.gamesPlayed !== is.gamesPlayed, `it has played ${counted(is.gamesPlayed, 'game')}`),
    ...when(
      was.openWashupId !== is.openWashupId,
      `it has ${is.openWashupId ? 'a' : 'no'} wash-up open`,
    ),
  ];
}

/** Compares what is on the roster, before and after. */
function changesTo<List extends 'units' | 'pilots'>(
  before: Books,
  after: Books,
  list: List,
  changes: (was: Books[List][number], is: Books[List][number], books: Books) => string[],
): string[] {
  type Row = Books[List][number];
  const onRoster = (books: Books): readonly Row[] =>
    list === 'units' ? rosterUnits(books) : rosterPilots(books);
  const [had, has] = [onRoster(before), onRoster(after)];
  const left = had.filter(({ id }) => !has.some((row) => row.id === id));
  const killed = (id: string): boolean =>
    after.pilots.some((crew) => crew.id === id && crew.status === 'killed');
  return [
    ...left.map(({ id, name }) => `${name} ${killed(id) ? 'is killed' : 'leaves the roster'}`),
    ...has.flatMap((is) => {
      const was = had.find(({ id }) => id === is.id);
      if (!was) return `${is.name} joins the roster${'damage' in is ? `, ${conditionOf(is)}` : ''}`;
      const phrases = changes(was, is, after);
      return when(phrases.length > 0, `${was.name} ${andList(phrases)}`);
    }),
  ];
}

function conditionOf({ damage }: Unit): string {
  if (!isDamaged(damage)) return 'undamaged';
  if (damage.troopersLost > 0) return `${counted(damage.troopersLost, 'trooper')} under strength`;
  return damage.wrecked ? 'a wreck' : `with ${categoryOf(damage) ?? 'system'} damage`;
}

function unitChanges(was: Unit, is: Unit): string[] {
  const [isRebuilt, model] = [was.designId !== is.designId, designName(is)];
  return [
    ...when(was.name !== is.name && !(isRebuilt && is.name === model), `is named ${is.name}`),
    ...when(was.notes !== is.notes, 'has other notes'),
    ...when(was.externalId !== is.externalId, 'has another external id'),
    ...when(isRebuilt, `is a ${model}`),
    ...when(canonical(was.damage) !== canonical(is.damage), `is left ${conditionOf(is)}`),
    ...when(was.gamesOut !== is.gamesOut, `sits out ${counted(is.gamesOut, 'game')}`),
  ];
}

function crewChanges(was: Pilot, is: Pilot, books: Books): string[] {
  const seat = findRosterUnit(books, is.unitId);
  return [
    ...when(was.name !== is.name, `is named ${is.name}`),
    ...when(was.notes !== is.notes, 'has other notes'),
    ...when(was.externalId !== is.externalId, 'has another external id'),
    ...when(was.status !== is.status || was.captorId !== is.captorId, `is ${is.status}`),
    ...when(
      was.givenUp !== is.givenUp && is.status === 'captive',
      is.givenUp ? 'is given up' : 'can be ransomed',
    ),
    ...skillChanges(was, is),
    ...when(
      was.commander !== is.commander,
      `is ${is.commander ? 'the' : 'no longer the'} commander`,
    ),
    ...when(was.unitId !== is.unitId, seat ? `sits in ${seat.name}` : 'has no seat'),
  ];
}

/**
 * When skills change too, shows the points total rather than a gain, because refunded training is
 * not a gain.
 */
function skillChanges(was: Pilot, is: Pilot): string[] {
  const points = is.skillPoints - was.skillPoints;
  if (was.gunnery !== is.gunnery || was.piloting !== is.piloting) {
    const total = points === 0 ? '' : ` with ${counted(is.skillPoints, 'skill point')}`;
    return [`is ${is.gunnery}/${is.piloting}${total}`];
  }
  const change = `${points > 0 ? 'gains' : 'loses'} ${counted(Math.abs(points), 'skill point')}`;
  return when(points !== 0, change);
}

/** As `describeChanges` for several companies, prefixing each phrase with the company's name. */
export function describeAll(before: readonly Books[], after: readonly Books[]): string[] {
  return after.flatMap((books) => {
    const was = before.find(({ company }) => company.id === books.company.id) ?? books;
    return describeChanges(was, books).map((phrase) => `${was.company.name}: ${phrase}`);
  });
}
