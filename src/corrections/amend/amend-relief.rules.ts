import { canonical } from '../../core/canonical';
import { figure, sum } from '../../core/money';
import { reliefPaid } from '../../records/accounts/dues.rules';
import type { PlayedGame } from '../../records/accounts/game-log.rules';
import { hasRun, placementsOf } from '../../records/accounts/placement.rules';
import { payLines } from '../../washup/stages/01-pay';
import { gameOf } from '../../washup/stages/stage';
import type { Amendment } from './amendment.rules';

/** What this game did to the net worth that relief went by: the pay, and the units that came home. */
function groundsOf(game: PlayedGame, companyId: string): string {
  const played = gameOf(game.mission, companyId);
  return canonical({
    pay: sum(payLines(game.rules, played).map(({ amount }) => amount)),
    units: placementsOf(game)
      .filter(({ ownerId, holderId }) => ownerId === companyId && holderId === companyId)
      .map(({ unitId, marks }) => [unitId, marks.damage]),
  });
}

/** Relief is fixed when it is paid, so an organizer is told when its grounds have changed. */
export function warnOfRelief(amendment: Amendment, companyId: string): void {
  const { was, due, log, isVoid } = amendment;
  if (isVoid || due.rules.pay.reliefPercent === 0 || !hasRun(due, companyId, 'pay')) return;
  if (groundsOf(was, companyId) === groundsOf(due, companyId)) return;
  const paid = sum(reliefPaid(log, due, companyId).map(({ amount }) => amount));
  const detail =
    paid > 0
      ? `it keeps its relief of ${figure(paid)}, though its pay or losses have changed`
      : 'it was paid no relief, and gets none now, though its pay or losses have changed';
  amendment.warn(companyId, 'relief_stands', detail);
}
