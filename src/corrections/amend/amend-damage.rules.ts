import { canonical } from '../../core/canonical';
import { gamesOutFor, repairBill, repairLines } from '../../companies/units/repair.rules';
import { withUnit } from '../../core/books';
import { isDamaged } from '../../core/damage';
import type { Entry } from '../../core/entry';
import type { Unit } from '../../core/unit';
import { counted } from '../../core/words';
import { Amendment } from './amendment.rules';
import { effectsOn } from './built-on.rules';
import type { UnitCase } from './placement.rules';

/** What has been paid to repair this game's damage. A unit's new owner repairs it under no game. */
export function repairsOf(amendment: Amendment, { unit, ownerId }: UnitCase): Entry[] {
  const changedHands =
    ownerId === null ||
    effectsOn(amendment.facts, unit.id).some(({ after }) => after?.lostById === ownerId);
  return amendment
    .entriesSince(unit.id, 'repair')
    .filter(
      ({ missionId }) =>
        missionId === amendment.facts.before.id || (missionId === null && changedHands),
    );
}

/** For a unit that is where it should be: damage that is still there is replaced, and a bill put right. */
export function amendDamage(amendment: Amendment, each: UnitCase): void {
  const { unit, was, due } = each;
  const [had, has] = [was.marks.damage, due.marks.damage];
  const keeperId = amendment.keeperOf(unit);
  const warn = (code: string, detail: string): void => {
    amendment.warn(keeperId, code, `${unit.name} ${detail}`);
  };
  const repairs = repairsOf(amendment, each);
  const held = unit.status === 'owned' && unit.companyId === due.holderId;
  const untouched =
    unit.damageMissionId === null && isDamaged(had) && canonical(unit.damage) === canonical(had);
  const unrepaired = unit.damageMissionId === amendment.facts.before.id || untouched;
  const wasFree =
    isDamaged(had) && repairBill(amendment.rules, { ...asFought(each), damage: had }) === 0;

  if (due.holderId === null || (unrepaired && held)) replaceDamage(amendment, each, repairs);
  else if (canonical(had) === canonical(has)) return;
  else if (!unrepaired && (wasFree || repairs.length > 0)) {
    rebill(amendment, each, repairs);
    warnOfGamesOut(amendment, each);
  } else if (!held && (isDamaged(had) || unit.status === 'sold')) {
    warn('sale_stands', 'has since left the roster unrepaired, and what it fetched stands');
  } else if (isDamaged(had)) {
    warn('damage_adjusted', 'has had its damage replaced by an adjustment, which stands');
  } else if (held && !unit.committed && !isDamaged(unit.damage)) {
    replaceDamage(amendment, each, repairs);
  } else {
    rebill(amendment, each, repairs);
    warn(
      'charged_as_repaired',
      'has been signed or damaged since, so it is charged as if repaired then',
    );
  }
}

/** An upgrade since does not change what the game's damage cost. */
function asFought({ unit, signed }: UnitCase): Pick<Unit, 'name' | 'cost' | 'troopers'> {
  return signed ?? unit;
}

/** Bills whoever paid for the repair, by the rulebook that they paid under. */
function rebill(amendment: Amendment, each: UnitCase, repairs: readonly Entry[]): void {
  const { unit, due } = each;
  const [first] = repairs;
  const payerId = first?.companyId ?? due.holderId ?? amendment.keeperOf(unit);
  const rules = first ? amendment.rulesOf(first.rulebookVersion) : amendment.rules;
  const corrected = { ...asFought(each), damage: due.marks.damage };
  const working =
    repairLines(rules, corrected)
      .map((line) => line.working)
      .join('; ') || 'no damage';
  const explanation = `Repair, ${corrected.name}: ${working}`;
  const line = {
    category: 'repair',
    amount: 0 - repairBill(rules, corrected),
    explanation,
    unitId: unit.id,
  } as const;
  amendment.postDifference(
    payerId,
    line,
    repairs.filter(({ companyId }) => companyId === payerId),
  );
}

/** Troopers already replaced stay replaced, and any paid for beyond the true loss are refunded. */
function replaceDamage(amendment: Amendment, each: UnitCase, repairs: readonly Entry[]): void {
  const { unit, ownerId, was, due } = each;
  const replaced = was.marks.damage.troopersLost - unit.damage.troopersLost;
  const troopersLost = due.marks.damage.troopersLost - replaced;
  const damage = { ...due.marks.damage, troopersLost: Math.max(0, troopersLost) };
  const marks = {
    damage,
    damageMissionId:
      isDamaged(damage) && unit.companyId === ownerId ? due.marks.damageMissionId : null,
    priority: isDamaged(damage) && due.holderId === ownerId && due.marks.priority,
  };
  amendment.change(amendment.keeperOf(unit), (books) => withUnit(books, unit.id, marks));
  if (troopersLost < 0) rebill(amendment, each, repairs);
}

function warnOfGamesOut(amendment: Amendment, { unit, signed, was, due }: UnitCase): void {
  const { rules } = amendment;
  const [sat, owed] = [gamesOutFor(rules, was.marks.damage), gamesOutFor(rules, due.marks.damage)];
  if (signed?.commander === true || sat === owed) return;
  const detail = `${unit.name} would have sat out ${counted(owed, 'game')}, not ${sat}`;
  amendment.warn(amendment.keeperOf(unit), 'games_out_differ', detail);
}
