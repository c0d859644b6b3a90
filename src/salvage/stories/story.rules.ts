import { canonical } from '../../core/canonical';
import { isDamaged } from '../../core/damage';
import { correctsGame, type LeagueEvent } from '../../core/event';
import { upgradeEffect } from '../../core/older-rows';
import type { Pilot } from '../../core/pilot';
import { distinct, type Fields } from '../../core/records';
import type { Unit } from '../../core/unit';

export type Subject = Unit | Pilot;

/**
 * An event that has not been undone or rewound. Effects that no story needs may have been removed.
 */
export type StandingEvent = Pick<
  LeagueEvent,
  'id' | 'seq' | 'kind' | 'formatVersion' | 'missionId' | 'dealIds' | 'effects'
>;

/** The ids of the events that an undo or a rewind takes back; none for any other event. */
export function takenBackBy({ undoes, rewinds }: LeagueEvent): string[] {
  return distinct([undoes, ...rewinds]);
}

/** The games responsible for a unit's or a crew's state at one moment. */
export interface Causes {
  /**
   * The game that caused the unit's current or latest damage. Null once an adjustment has changed
   * the damage.
   */
  damageFrom: string | null;
  /** The game in which it was lost or captured, to which a buy-back or a ransom would belong. */
  lostIn: string | null;
}

/** One change to a unit or a crew. The `Causes` fields describe the state before the change. */
export interface Step<Row extends Subject = Subject> extends Causes {
  event: StandingEvent;
  /** Equal to `after` in the step that created the row. */
  before: Row;
  after: Row;
}

/** A unit's or a crew's history. `row` and the `Causes` fields describe its current state. */
export interface Story<Row extends Subject = Subject> extends Causes {
  row: Row;
  steps: Step<Row>[];
}

const NO_CAUSES: Causes = { damageFrom: null, lostIn: null };

/**
 * Builds a unit's or a crew's history, with the game responsible for each step. `events` must be in
 * log order. A cause that predates the first of them is null.
 */
export function storyOf<Row extends Subject>(
  row: Row,
  events: readonly StandingEvent[],
): Story<Row> {
  const steps: Step<Row>[] = [];
  let causes = NO_CAUSES;
  for (const change of changesTo(row, events)) {
    const step = { ...change, ...causes };
    causes = isAboutUnit(step) ? causesAfter(step, steps) : crewCauses(step.after);
    steps.push(step);
  }
  return { row, steps, ...causes };
}

type Change<Row extends Subject> = Omit<Step<Row>, keyof Causes>;

/**
 * An effect holds only the changed fields, so full rows are rebuilt backwards from the current one.
 */
function changesTo<Row extends Subject>(row: Row, events: readonly StandingEvent[]): Change<Row>[] {
  const changes: Change<Row>[] = [];
  let after = row;
  for (const event of events.toReversed()) {
    const effect = event.effects.find(({ id }) => id === row.id);
    if (!effect) continue;
    const before = { ...after, ...upgradeEffect(effect).before };
    changes.push({ event, before, after });
    after = before;
  }
  return changes.reverse();
}

/** An organizer set the unit's state outright, so no game or repair explains it. */
function isByHand({ kind }: StandingEvent): boolean {
  return kind === 'company_adjusted' || kind === 'roster_imported';
}

export function isAboutUnit(step: Step): step is Step<Unit> {
  return 'damage' in step.after;
}

function crewCauses(crew: Subject): Causes {
  return { damageFrom: null, lostIn: 'captureMissionId' in crew ? crew.captureMissionId : null };
}

function causesAfter(step: Step<Unit>, earlier: readonly Step[]): Causes {
  const { event, before, after, damageFrom, lostIn } = step;
  if (isBattle(step)) return { damageFrom: event.missionId, lostIn };
  if (isByHand(event)) {
    return { damageFrom: changes(step, 'damage') ? null : damageFrom, lostIn };
  }
  if (!correctsGame(event)) {
    const isSalvaged = before.status === 'on_field' && after.status !== 'on_field';
    return { damageFrom, lostIn: isSalvaged ? damageFrom : lostIn };
  }
  const isMoved = moves(step) || isMade(step);
  return {
    damageFrom: isMoved || changes(step, 'damage') ? event.missionId : damageFrom,
    lostIn: isMoved || changes(step, 'lostById') ? lossAfterCorrection(step, earlier) : lostIn,
  };
}

/**
 * The game in which the unit counts as lost after a correction: the corrected game if it takes the
 * unit from the company that fielded it, otherwise the game of its earlier loss.
 */
function lossAfterCorrection(
  { event, after }: Step<Unit>,
  earlier: readonly Step[],
): string | null {
  const battle = earlier.find((step) => isBattleOf(step, event.missionId));
  return !battle || after.lostById === battle.before.companyId ? event.missionId : battle.lostIn;
}

function isMade({ event, after }: Step): boolean {
  return event.effects.some(({ id, before }) => id === after.id && before === null);
}

/**
 * Whether the step confirms a game in which the unit fought, or from which it came as a guest's
 * wreck.
 */
function isBattle(step: Step): boolean {
  return step.event.kind === 'mission_confirmed' && (changes(step, 'committed') || isMade(step));
}

function isBattleOf(step: Step, missionId: string | null): boolean {
  return step.event.missionId === missionId && isBattle(step);
}

export function changes({ before, after }: Step, field: keyof Unit | keyof Pilot): boolean {
  const [was, is] = [before, after].map((row) => (row as unknown as Fields)[field]);
  return was !== is && canonical(was) !== canonical(is);
}

/** Whether the step changes the status, owner, salvor or captor. */
export function moves(step: Step): boolean {
  return (['status', 'companyId', 'salvorId', 'captorId'] as const).some((field) =>
    changes(step, field),
  );
}

/**
 * Whether the step is a repair: any change to existing damage that no battle, correction or
 * adjustment made.
 */
export function repairs(step: Step<Unit>): boolean {
  const { event, before } = step;
  const isRuling = isBattle(step) || correctsGame(event) || isByHand(event);
  return !isRuling && isDamaged(before.damage) && changes(step, 'damage');
}

/** Whether the step sells the unit on the market. */
export function sells(step: Step): boolean {
  return step.after.status === 'sold' && changes(step, 'status');
}

/** Whether the step is a correction of this game that moved the unit or crew. */
export function isMoveBy(step: Step, missionId: string): boolean {
  return correctsGame(step.event) && step.event.missionId === missionId && moves(step);
}

/**
 * The steps after the last time that a correction of this game moved the unit or crew. Such a move
 * supersedes earlier results of the game, such as a repair or a ransom.
 */
export function stepsInForce<Row extends Subject>(
  { steps }: Story<Row>,
  missionId: string,
): Step<Row>[] {
  return steps.slice(steps.findLastIndex((step) => isMoveBy(step, missionId)) + 1);
}

/**
 * The step in which a unit last left a company's roster. A wash-up may salvage and sell it in a
 * single step.
 */
export function partingFrom({ steps }: Story<Unit>, companyId: string): Step<Unit> | undefined {
  const isOurs = (unit: Unit, status = 'owned'): boolean =>
    unit.status === status && unit.companyId === companyId;
  return steps.findLast(
    (step) =>
      moves(step) && (isOurs(step.before) ? !isOurs(step.after) : isOurs(step.after, 'sold')),
  );
}
