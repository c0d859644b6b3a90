import { flooredChange } from '../companies/faction-points/faction-points.rules';
import type { Books } from '../core/books';
import type { Category, Entry } from '../core/entry';
import {
  type Battle,
  forceOf,
  type Mission,
  reportOf,
  resultOf,
  type Side,
  type SideResult,
  SIDES,
} from '../core/mission';
import { figure, sum } from '../core/money';
import { pointsWith } from '../core/posting';
import { type Fault, refuseFaults } from '../core/refusal';
import { isDone } from '../core/washup';
import { counted } from '../core/words';
import { fixedRolls } from '../salvage/captives/rescue.rules';
import { payLines } from '../washup/stages/01-pay';
import { employerOf, resultLine } from '../washup/stages/02-faction-points';
import { bonusPointsOf } from '../washup/stages/09-skill-points';
import { amendDamage } from './amend-damage.rules';
import { type Amended, type Amendment, postDifference, warn } from './amendment.rules';
import canonicalize from 'canonicalize';

/** The mission with its corrected report. What decided who lived and who owns what must stand. */
export function amendReport(mission: Mission, battle: Battle): Mission {
  const report = reportOf(mission);
  const sameField = battle.fieldHeldBy === report.fieldHeldBy;
  refuseFaults('cannot_amend', [
    ...(sameField
      ? []
      : [{ pointer: '/report/fieldHeldBy', detail: 'The field holder cannot change' }]),
    ...SIDES.flatMap((side) => fixedFaults(mission, side, battle[side])),
  ]);
  const keepingDice = (side: Side): SideResult => ({
    ...battle[side],
    units: battle[side].units.map((unit) => ({
      ...unit,
      rescueRolls: resultOf(report, side, unit.unitId).rescueRolls,
    })),
  });
  const sides = { attacker: keepingDice('attacker'), defender: keepingDice('defender') };
  return { ...mission, report: { ...report, ...battle, ...sides, version: report.version + 1 } };
}

function fixedFaults(mission: Mission, side: Side, given: SideResult): Fault[] {
  const report = reportOf(mission);
  const changed = forceOf(mission, side).flatMap(({ unitId, pilotId, name }) => {
    const [was, now] = [
      resultOf(report, side, unitId),
      resultOf({ ...report, [side]: given }, side, unitId),
    ];
    const fixed = fixedRolls(mission, pilotId);
    const sameDice = now.rescueRolls.every(
      (roll, index) => roll === (fixed[index]?.value ?? was.rescueRolls[index]),
    );
    return [
      ...(was.fate === now.fate ? [] : [`The fate of ${name}`]),
      ...(was.crew === now.crew ? [] : [`The fate of the crew of ${name}`]),
      ...(sameDice ? [] : [`The rescue dice of ${name}`]),
    ];
  });
  if (canonicalize(given.wrecks) !== canonicalize(report[side].wrecks)) {
    changed.push("A guest's wrecks");
  }
  return changed.map((what) => ({ pointer: `/report/${side}`, detail: `${what} cannot change` }));
}

/** A stage that has not run yet needs no correction: it will read the corrected report. */
export function amendBooks(books: Books, amendment: Amendment): Amended {
  const steps = [amendPay, amendFactionPoints, amendDamage, warnOfBonusPoints];
  const amended = steps.reduce<Amended>((next, step) => step(next, amendment), {
    books,
    warnings: [],
  });
  const { treasury } = amended.books.company;
  if (treasury >= Math.min(0, books.company.treasury)) return amended;
  return warn(amended, 'overdrawn', `the treasury is left at ${figure(treasury)}`);
}

function standingIn({ standing }: Amendment, category: Category): Entry[] {
  return standing.filter((entry) => entry.category === category);
}

const totalOf = (entries: Entry[]): number => sum(entries.map(({ amount }) => amount));

function amendPay(amended: Amended, amendment: Amendment): Amended {
  if (!isDone(amendment.washup, 'pay')) return amended;
  return payLines(amendment.rules, amendment.after).reduce((next, line) => {
    const paid = standingIn(amendment, line.category);
    // A bonus that was missed has no entry of its own, so it amends the pay that it belongs with.
    const corrects = (paid[0] ?? standingIn(amendment, 'contract_pay')[0])?.seq;
    return postDifference(next, amendment, { ...line, corrects }, totalOf(paid));
  }, amended);
}

function amendFactionPoints(amended: Amended, amendment: Amendment): Amended {
  const { rules, before, after, washup } = amendment;
  if (washup.employerPoints === null || before.result.outcome === after.result.outcome) {
    return amended;
  }
  const given = standingIn(amendment, 'mission_result');
  const was = totalOf(given);
  const line = resultLine(rules, after, washup.employerPoints);
  const faction = employerOf(after);
  const change = flooredChange(rules, pointsWith(amended.books, faction), line.amount - was);
  const posted = postDifference(
    amended,
    amendment,
    { ...line, amount: was + change, corrects: given[0]?.seq },
    was,
  );
  if (change === 0 || !isDone(washup, 'market')) return posted;
  const detail = `any clause signed or point cashed in with ${faction} since then stands`;
  return warn(posted, 'later_choices_stand', detail);
}

function warnOfBonusPoints(amended: Amended, { rules, before, after, washup }: Amendment): Amended {
  const [had, due] = [bonusPointsOf(rules, before), bonusPointsOf(rules, after)];
  if (had === due || !isDone(washup, 'skill_points')) return amended;
  return warn(
    amended,
    'skill_points_differ',
    `it would have had ${counted(due, 'bonus point')}, not ${had}`,
  );
}
