import { gamesOutFor, repairBill, repairLines } from '../companies/units/repair.rules';
import { byId, withUnit } from '../core/books';
import { type Damage, isDamaged } from '../core/damage';
import type { ForceUnit } from '../core/mission';
import { Refusal } from '../core/refusal';
import { REPAIRED, type Unit } from '../core/unit';
import { counted } from '../core/words';
import { type Consequence, consequencesOf } from '../salvage/consequences.rules';
import { type Amended, type Amendment, postDifference, warn } from './amendment.rules';
import canonicalize from 'canonicalize';

/** One unit whose damage the amendment changes. */
interface Redrawn {
  signed: ForceUnit;
  unit: Unit;
  was: Damage;
  scars: Consequence['marks'];
}

export function amendDamage(amended: Amended, amendment: Amendment): Amended {
  const { before, after, rules, units } = amendment;
  const [old, corrected] = [
    consequencesOf(rules, before.mission),
    consequencesOf(rules, after.mission),
  ];
  return old.reduce((next, { owner, unit: signed, marks, unitFate }, place) => {
    if (owner.companyId !== before.contract.companyId) return next;
    const was = marks.damage;
    const scars = corrected[place]?.marks ?? marks;
    if (canonicalize(was) === canonicalize(scars.damage)) return next;
    if (unitFate !== 'kept') {
      throw new Refusal('cannot_amend', `${signed.name} was not kept, so its damage must stand`);
    }
    return amendUnit(next, amendment, { signed, unit: byId(units, signed.unitId), was, scars });
  }, amended);
}

function amendUnit(amended: Amended, amendment: Amendment, redrawn: Redrawn): Amended {
  const { signed, unit, was } = redrawn;
  const owned = unit.status === 'owned' && unit.companyId === amended.books.company.id;
  const unrepaired = unit.damageMissionId === amendment.washup.missionId;
  const free = isDamaged(was) && repairBill(amendment.rules, { ...signed, damage: was }) === 0;
  if (!unrepaired && (free || firstRepairOf(amendment, unit.id) !== undefined)) {
    return warnOfGamesOut(rebill(amended, amendment, redrawn, was), amendment, redrawn);
  }
  if (!owned && (isDamaged(was) || unit.status === 'sold')) {
    throw new Refusal('cannot_amend', `${signed.name} has since left the roster unrepaired`);
  }
  if (unrepaired) return replaceDamage(amended, amendment, redrawn);
  if (isDamaged(was)) {
    return warn(
      amended,
      'damage_adjusted',
      `an adjustment has replaced the damage of ${signed.name}, and stands`,
    );
  }
  if (owned && !unit.committed && !isDamaged(unit.damage)) {
    return replaceDamage(amended, amendment, redrawn);
  }
  const detail = `${signed.name} has been signed or damaged since, so it is charged as if repaired then`;
  return warn(rebill(amended, amendment, redrawn, was), 'charged_as_repaired', detail);
}

function firstRepairOf({ standing }: Amendment, unitId: string): number | undefined {
  return standing.find((entry) => entry.category === 'repair' && entry.unitId === unitId)?.seq;
}

/** Posts the difference between the bill for the corrected damage and that for what was `paidFor`. */
function rebill(
  amended: Amended,
  amendment: Amendment,
  { signed, scars }: Redrawn,
  paidFor: Damage,
): Amended {
  const { rules } = amendment;
  const corrected = { ...signed, damage: scars.damage };
  const working =
    repairLines(rules, corrected)
      .map((line) => line.working)
      .join('; ') || 'no damage';
  const line = {
    category: 'repair',
    amount: 0 - repairBill(rules, corrected),
    explanation: `Repair, ${signed.name}: ${working}`,
    unitId: signed.unitId,
    corrects: firstRepairOf(amendment, signed.unitId),
  } as const;
  return postDifference(
    amended,
    amendment,
    line,
    0 - repairBill(rules, { ...signed, damage: paidFor }),
  );
}

/** Troopers already replaced stay replaced, and any paid for beyond the true loss are refunded. */
function replaceDamage(amended: Amended, amendment: Amendment, redrawn: Redrawn): Amended {
  const { unit, was, scars } = redrawn;
  const replaced = was.troopersLost - unit.damage.troopersLost;
  const troopersLost = scars.damage.troopersLost - replaced;
  const damage = { ...scars.damage, troopersLost: Math.max(0, troopersLost) };
  const books = withUnit(
    amended.books,
    unit.id,
    isDamaged(damage) ? { ...scars, damage } : REPAIRED,
  );
  if (troopersLost >= 0) return { ...amended, books };
  return rebill({ ...amended, books }, amendment, redrawn, { ...was, troopersLost: replaced });
}

function warnOfGamesOut(
  amended: Amended,
  { rules }: Amendment,
  { signed, was, scars }: Redrawn,
): Amended {
  const [sat, due] = [gamesOutFor(rules, was), gamesOutFor(rules, scars.damage)];
  if (signed.commander || sat === due) return amended;
  return warn(
    amended,
    'games_out_differ',
    `${signed.name} would have sat out ${counted(due, 'game')}, not ${sat}`,
  );
}
