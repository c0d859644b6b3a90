import { type Blocker, blockersIn } from '../../companies/units/deployment.rules';
import { totalValue, valuesOf } from '../../core/battle-value';
import {
  assertActive,
  type Books,
  commanderOf,
  crewOf,
  findRosterUnit,
  rosterUnit,
} from '../../core/books';
import { combineClauses } from '../../core/clauses';
import { strengthOf } from '../../core/design';
import { type Contract, contractOf, forceOf, type Mission } from '../../core/mission';
import { figure } from '../../core/money';
import { pointsWith } from '../../core/posting';
import { distinct } from '../../core/records';
import { type Fault, Refusal, refusalFrom, refusalOf } from '../../core/refusal';
import type { RefusalCode } from '../../core/refusal-codes';
import type { Rulebook } from '../../core/rulebook';
import type { Unit } from '../../core/unit';
import { counted } from '../../core/words';

/** One reason why a signature is refused. */
export interface Objection extends Fault {
  code: RefusalCode;
  /**
   * Replaces `detail` in the list of faults when a client needs more, such as an id or a blocker's
   * code.
   */
  exactly?: string;
}

/** Throws one refusal that lists every objection, with the code of the first. `advice` ends its text. */
export function refuseObjections(objections: readonly Objection[], advice = ''): void {
  const [first] = objections;
  if (!first) return;
  const faults = objections.map(({ pointer, detail, exactly }) => ({
    pointer,
    detail: exactly ?? detail,
  }));
  throw new Refusal(first.code, refusalOf(first.code, objections).message + advice, faults);
}

function objectionTo(pointer: string, attempt: () => unknown): Objection[] {
  const refusal = refusalFrom(attempt);
  if (!refusal) return [];
  const { code, message: detail, faults } = refusal;
  return [{ code, pointer, detail, exactly: faults[0]?.detail }];
}

export function companyObjections(books: Books): Objection[] {
  const { name, openWashupId, openMissionId } = books.company;
  const objections = objectionTo('', () => {
    assertActive(books);
  });
  const object = (code: RefusalCode, detail: string, exactly?: string): void => {
    objections.push({
      code,
      pointer: '',
      detail: `${name} ${detail}`,
      exactly: exactly && `${name} ${exactly}`,
    });
  };
  if (openWashupId !== null) {
    object(
      'washup_open',
      'must first finish the wash-up of its last game',
      `must first finish wash-up ${openWashupId}`,
    );
  }
  if (openMissionId !== null) {
    object(
      'mission_open',
      'has already signed for another game',
      `has already signed mission ${openMissionId}`,
    );
  }
  if (!commanderOf(books)) object('no_commander', 'must promote a commander before it signs');
  return objections;
}

export function forceObjections(
  rules: Rulebook,
  mission: Mission,
  books: Books,
  unitIds: string[],
  standing?: Contract,
): Objection[] {
  const units = unitIds.map((id) => findRosterUnit(books, id));
  const blockersTo = blockersIn({ ...books, rules });
  // A unit that was recalled stays in its force, even if the company has bought another since.
  const blockersOn = (unit: Unit): Blocker[] =>
    blockersTo(
      standing?.force.some(({ unitId }) => unitId === unit.id) ? { ...unit, gamesOut: 0 } : unit,
    );
  return [
    ...unitIds.flatMap((id, index) =>
      objectionTo(`/unitIds/${index}`, () => rosterUnit(books, id)),
    ),
    ...excessesOf(rules, mission, books, distinct(units)).map((detail): Objection => ({
      code: 'force_too_large',
      pointer: '/unitIds',
      detail,
    })),
    ...units.flatMap((unit, index) =>
      unit ? unitObjections(mission, unit, blockersOn(unit), `/unitIds/${index}`) : [],
    ),
  ];
}

/** The unit count is limited per company; tons and battle value are limited per side. */
function excessesOf(
  { missions }: Rulebook,
  mission: Mission,
  books: Books,
  units: Unit[],
): string[] {
  const { maxTons, maxBattleValue } = mission;
  const allied = forceOf(mission, contractOf(mission, books.company.id).side);
  const whole = allied.length > 0 ? 'With its allies, the force' : 'The force';
  const { tons } = strengthOf([...allied, ...units]);
  const valued = units.map((unit) => valuesOf(unit, crewOf(books, unit.id)));
  const battleValue = totalValue([...allied, ...valued], missions.battleValueBySkill);
  const counting = missions.battleValueBySkill ? 'an adjusted' : 'a';
  const excesses = [];
  if (units.length > missions.maxUnits) {
    excesses.push(`A force has at most ${counted(missions.maxUnits, 'unit')}, not ${units.length}`);
  }
  if (maxTons !== null && tons > maxTons) {
    excesses.push(`${whole} weighs ${counted(tons, 'ton')}; the mission allows ${figure(maxTons)}`);
  }
  if (maxBattleValue !== null && battleValue > maxBattleValue) {
    excesses.push(
      `${whole} has ${counting} battle value of ${figure(battleValue)}; the mission allows ${figure(maxBattleValue)}`,
    );
  }
  return excesses;
}

const UNVALUED = {
  code: 'no_battle_value',
  detail: 'has no battle value, which this mission limits',
};

function unitObjections(
  { maxBattleValue }: Mission,
  unit: Unit,
  blockers: readonly Blocker[],
  pointer: string,
): Objection[] {
  const isUnvalued = maxBattleValue !== null && unit.battleValue === null;
  return [...blockers, ...(isUnvalued ? [UNVALUED] : [])].map(({ code, detail }) => ({
    code: 'unit_not_deployable',
    pointer,
    detail: `${unit.name} cannot deploy: ${detail}`,
    exactly: `${unit.name} cannot deploy (${code}): ${detail}`,
  }));
}

export function clauseObjections(
  rules: Rulebook,
  books: Books,
  employer: string,
  clauses: string[],
): Objection[] {
  const unknown = clauses.flatMap((name, index) =>
    objectionTo(`/clauses/${index}`, () => combineClauses(rules, [name])),
  );
  if (unknown.length > 0) return unknown;
  const [{ points }, held] = [combineClauses(rules, clauses), pointsWith(books, employer)];
  if (points <= held) return [];
  const need = clauses.length === 1 ? 'That clause needs' : 'Those clauses need';
  const detail = `${need} ${counted(points, 'point')} with ${employer}; the company has ${held}`;
  return [{ code: 'clauses_not_earned', pointer: '/clauses', detail }];
}
