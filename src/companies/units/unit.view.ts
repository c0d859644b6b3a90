import { adjustedBattleValue } from '../../core/battle-value';
import { type Books, crewOf } from '../../core/books';
import { categoryOf } from '../../core/damage';
import { factsOf } from '../../core/design';
import type { Pilot } from '../../core/pilot';
import type { Rulebook } from '../../core/rulebook';
import type { Unit } from '../../core/unit';
import { type Blocker, blockersIn } from './deployment.rules';
import { saleValue } from './market.rules';
import { repairBill } from './repair.rules';
import type { UnitDto } from './units.dto';

export function unitView(
  rules: Rulebook,
  unit: Unit,
  crew?: Pilot,
  blockers: Blocker[] = [],
): UnitDto {
  return {
    id: unit.id,
    companyId: unit.companyId,
    status: unit.status,
    designId: unit.designId,
    name: unit.name,
    notes: unit.notes,
    externalId: unit.externalId,
    ...factsOf(unit),
    adjustedBattleValue: adjustedBattleValue(unit, crew),
    pilotId: crew?.id ?? null,
    damage: unit.damage,
    damageCategory: categoryOf(unit.damage),
    priority: unit.priority,
    repairBill: repairBill(rules, unit),
    saleValue: saleValue(rules, unit).amount,
    gamesOut: unit.gamesOut,
    lostById: unit.lostById,
    deployable: unit.status === 'owned' && blockers.length === 0,
    blockers,
  };
}

export function unitViewer(books: Books): (unit: Unit) => UnitDto {
  const blockersTo = blockersIn(books);
  return (unit) => {
    const blockers = unit.status === 'owned' ? blockersTo(unit) : [];
    return unitView(books.rules, unit, crewOf(books, unit.id), blockers);
  };
}
