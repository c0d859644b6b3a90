import { Damaged, repairBill, repairLines } from '../../companies/units/repair.rules';
import { canonical } from '../../core/canonical';
import { NO_DAMAGE } from '../../core/damage';
import { Deal } from '../../core/deal';
import { figure } from '../../core/money';
import { Line } from '../../core/posting';
import { Rulebook } from '../../core/rulebook';
import { Unit } from '../../core/unit';
import { titled } from '../../core/words';
import { salvageLine } from '../../salvage/salvage.rules';
import { type Step, stepsInForce } from '../../salvage/stories/story.rules';
import { payLines } from '../../washup/stages/01-pay';
import { upkeepLines } from '../../washup/stages/03-upkeep';
import { gameOf } from '../../washup/stages/stage';
import { GameLog, PlayedGame } from './game-log.rules';
import { endingsOf, hasRun, isVoided, Placement, placementsOf } from './placement.rules';
import { damageSoFar, payerOf, shareOut } from './repairs.rules';

/** C-bills that the rules give a company, or take from it, because of one game. */
export interface Due extends Line {
  companyId: string;
}

/**
 * What a game's account should contain, computed from its terms, its report and the stories of its
 * units and crews.
 */
export function duesOf(log: GameLog, game: PlayedGame): Due[] {
  return [
    ...game.mission.companyIds.flatMap((companyId) => contractDues(log, game, companyId)),
    ...placementsOf(game).flatMap((placement) => [
      ...salvageDues(game, placement),
      ...repairDues(log, game, placement),
    ]),
    ...dealsInForce(log, game).flatMap(dealDues),
  ];
}

function contractDues(log: GameLog, game: PlayedGame, companyId: string): Due[] {
  if (isVoided(game)) return [];
  const played = gameOf(game.mission, companyId);
  return [
    ...(hasRun(game, companyId, 'pay') ? payLines(game.rules, played) : []),
    ...reliefPaid(log, game, companyId),
    ...(hasRun(game, companyId, 'upkeep') ? upkeepLines(game.rules, played.contract) : []),
  ].map((line) => ({ ...line, companyId }));
}

/** Relief depended on the company's net worth at the time, so it is not recomputed: what was paid is due. */
export function reliefPaid(log: GameLog, { mission }: PlayedGame, companyId: string): Line[] {
  return log
    .entriesNaming(mission.id)
    .filter((entry) => entry.companyId === companyId && entry.category === 'relief')
    .filter((entry) => !log.isCorrection(entry))
    .map(({ category, amount, explanation }) => ({ category, amount, explanation }));
}

function salvageDues({ rules }: PlayedGame, { unitId, fought, marks, cashedBy }: Placement): Due[] {
  if (!cashedBy) return [];
  const wreck = { ...fought, id: unitId, damage: marks.damage };
  return [{ ...salvageLine(rules, wreck, cashedBy.rights), companyId: cashedBy.companyId }];
}

/**
 * Whoever repaired the unit owes for the reported damage, at the prices in force at the repair.
 * Damage that was never applied to the unit is charged to its holder as if repaired at once.
 */
function repairDues(log: GameLog, game: PlayedGame, placement: Placement): Due[] {
  const { unitId, fought, holderId, marks } = placement;
  const { repairs, isCarried, droppedBy } = damageSoFar(log.unitStory(unitId), game.mission.id);
  const isAllPaid = !isCarried && !droppedBy;
  if (repairs.length === 0) {
    if (!isAllPaid || holderId === null) return [];
    return [repairDue(game.rules, { ...fought, id: unitId, damage: marks.damage }, holderId)];
  }
  const { shares, rest } = shareOut(marks.damage, repairs);
  return repairs.flatMap((repair, place) => {
    const { before } = repair;
    const share = shares[place] ?? NO_DAMAGE;
    const more = isAllPaid && place === repairs.length - 1 ? rest.troopersLost : 0;
    const damage = { ...share, troopersLost: share.troopersLost + more };
    // A free repair of the very damage that the report gives has no line in the account.
    if (!log.paymentFor(repair) && canonical(damage) === canonical(before.damage)) return [];
    return repairDue(
      log.rulesOfRepair(repair, game),
      { ...before, damage },
      payerOf(repair, game.mission.id, holderId) ?? '',
    );
  });
}

function repairDue(
  rules: Rulebook,
  unit: Damaged & Pick<Unit, 'id' | 'name'>,
  companyId: string,
): Due {
  const working = repairLines(rules, unit).map((line) => line.working);
  const explanation = `Repair, ${unit.name}: ${working.join('; ') || 'no damage'}`;
  const amount = 0 - repairBill(rules, unit);
  return { companyId, category: 'repair', amount, explanation, unitId: unit.id };
}

/** A settled ransom or buy-back, with its step in the unit's or crew's story. */
export interface Redemption {
  deal: Deal;
  step: Step;
}

/** Every ransom or buy-back of one unit or crew that was lost in this game. */
export function redemptionsOf(log: GameLog, missionId: string, subjectId: string): Redemption[] {
  return log.story(subjectId).steps.flatMap((step) => {
    const deal = step.lostIn === missionId ? log.dealOf(step) : undefined;
    return deal && deal.kind !== 'sale' ? { deal, step } : [];
  });
}

/**
 * The deals that remain valid: those where the report still awards the unit or crew to the company
 * that was paid.
 */
export function dealsInForce(log: GameLog, game: PlayedGame): Redemption[] {
  const { id } = game.mission;
  const taken = [
    ...placementsOf(game).map(({ unitId, holderId }) => [unitId, holderId] as const),
    ...endingsOf(game)
      .filter(({ status }) => status === 'captive')
      .map(({ pilotId, captorId }) => [pilotId, captorId] as const),
  ];
  return taken.flatMap(([subjectId, takerId]) =>
    redemptionsOf(log, id, subjectId).filter(
      ({ deal, step }) =>
        deal.payeeId === takerId && stepsInForce(log.story(subjectId), id).includes(step),
    ),
  );
}

function dealDues({ deal, step }: Redemption): Due[] {
  const { price, payerId, payeeId, unitId, pilotId } = deal;
  const category = pilotId === null ? 'buy_back' : 'ransom';
  const explanation = `${titled(category)}, ${step.after.name}: ${figure(price)} agreed`;
  const line = { category, explanation, unitId, pilotId } as const;
  const paid = { ...line, companyId: payerId, amount: 0 - price, counterpartyId: payeeId };
  if (payeeId === null) return [paid];
  return [paid, { ...line, companyId: payeeId, amount: price, counterpartyId: payerId }];
}
