import type { Books } from '../../core/books';
import type { Category } from '../../core/entry';
import { figure } from '../../core/money';
import { type Fault, invalid, Refusal } from '../../core/refusal';
import type { Washup } from '../../core/washup';
import { payLines } from '../../washup/stages/01-pay';
import { gameOf } from '../../washup/stages/stage';
import { amendCrew, changesEnding, reseat } from './amend-crews.rules';
import { amendFactionPoints, type ScoredGame } from './amend-faction-points.rules';
import { amendSkillPoints } from './amend-skill-points.rules';
import { amendUnit } from './amend-units.rules';
import { Amendment, type Facts, type Warning } from './amendment.rules';
import { casesOf, type GuestWrecks } from './cases.rules';
import { changesPlace } from './placement.rules';

const PAY: readonly Category[] = ['contract_pay', 'clause_bonus', 'club_bonus', 'painted_bonus'];
const UPKEEP: readonly Category[] = ['transport', 'transport_cover', 'maintenance', 'salary'];

export interface Extras {
  wrecks: GuestWrecks;
  /** Every scored game of each company whose faction points change. */
  games: readonly ScoredGame[];
  /** The crews that should have had a bonus point. */
  bonus: readonly string[];
  /** A dry run, which shows nothing that hangs on a new die. */
  preview: boolean;
}

/**
 * Puts right the difference between what two reports do. A stage that has not run yet needs no
 * correction: it will read the corrected report.
 */
export function amendBooks(
  facts: Facts,
  parties: readonly Books[],
  extras: Extras,
): { books: Books[]; washups: Washup[]; warnings: Warning[] } {
  const amendment = new Amendment(facts, parties);
  const { companyIds } = facts.before;
  assertKnown(facts, extras.bonus);
  for (const companyId of companyIds) {
    amendPay(amendment, companyId);
    amendFactionPoints(amendment, companyId, extras.games);
  }
  const { units, crews } = casesOf(amendment, extras.wrecks);
  for (const unit of units) amendUnit(amendment, unit);
  for (const crew of crews) amendCrew(amendment, crew, extras.preview);
  refuseObstacles(amendment.obstacles);
  const moved = units.filter(changesPlace).map(({ unit }) => unit.id);
  for (const crew of crews) {
    if (changesEnding(crew) || moved.includes(crew.signed.unitId)) reseat(amendment, crew);
  }
  for (const companyId of companyIds) amendSkillPoints(amendment, companyId, extras.bonus);
  for (const found of parties) warnOfWhatStands(amendment, found);
  return { ...amendment.outcome(), warnings: amendment.warnings };
}

function assertKnown({ units, pilots, leave }: Facts, bonus: readonly string[]): void {
  const isIn = (rows: readonly { id: string }[], id: string): boolean =>
    rows.some((row) => row.id === id);
  if (!bonus.every((id) => isIn(pilots, id))) {
    throw new Refusal('invalid_bonus', 'A crew that did not fight in this game has no bonus point');
  }
  const stranger = leave.findIndex((id) => !isIn([...units, ...pilots], id));
  if (stranger >= 0) {
    throw invalid(`/leave/${stranger}`, 'leave names a unit or crew that was not in this game');
  }
}

function refuseObstacles(obstacles: readonly Fault[]): void {
  if (obstacles.length === 0) return;
  const each = obstacles.map(({ detail }) => detail).join('; ');
  throw new Refusal(
    'cannot_amend',
    `${each}. What is in the way must be left as it is, or freed first`,
    obstacles,
  );
}

function amendPay(amendment: Amendment, companyId: string): void {
  if (amendment.isVoid) amendment.reverse(amendment.entriesOf(companyId, [...PAY, ...UPKEEP]));
  else if (amendment.hasRun(companyId, 'pay')) {
    // A bonus that was missed has no entry of its own, so it amends the pay that it belongs with.
    const [pay] = amendment.entriesOf(companyId, ['contract_pay']);
    for (const line of payLines(amendment.rules, gameOf(amendment.facts.after, companyId))) {
      const paid = amendment.entriesOf(companyId, [line.category]);
      amendment.postDifference(companyId, { ...line, corrects: (paid[0] ?? pay)?.seq }, paid);
    }
  }
}

function warnOfWhatStands(amendment: Amendment, { company }: Books): void {
  const { treasury } = amendment.booksOf(company.id).company;
  if (treasury < Math.min(0, company.treasury)) {
    amendment.warn(company.id, 'overdrawn', `the treasury is left at ${figure(treasury)}`);
  }
  if (!amendment.isVoid) return;
  const chosen = amendment.entriesOf(company.id, ['purchase', 'upgrade', 'recruitment']);
  if (chosen.length > 0) {
    amendment.warn(
      company.id,
      'purchases_stand',
      'what it bought, upgraded or recruited in that wash-up stands',
    );
  }
}
