import { capture } from '../../salvage/captives/captivity.rules';
import { type Books, findRosterPilot, withPilot } from '../../core/books';
import { enemyOf, type Rescue } from '../../core/mission';
import { note } from '../../core/timing';
import type { Settlement, Stage } from './stage';

const ENDINGS = {
  recovered: 'is recovered from the field that the company holds',
  rescued: 'is rescued',
  captured: 'is captured',
  swapped: 'is captured, and goes home in the prisoner swap',
  sent_home: 'is captured, and goes home because the captor has folded',
};

function noteRolls(books: Books, name: string, { pilotId, target, rolls }: Rescue): Books {
  return rolls.reduce((noted, { value, rolledBy }, index) => {
    const verb = index === 0 ? 'rolls' : 'has full-head ejection and rolls again:';
    const detail = `${name} ${verb} ${value}, needing ${target ?? 0} (${rolledBy} die)`;
    return note(noted, 'rescue', { code: 'rescue_roll', detail, pilotId });
  }, books);
}

function settleCrew(books: Books, rescue: Rescue, settlement: Settlement): Books {
  const { pilotId, result } = rescue;
  const pilot = findRosterPilot(books, pilotId);
  // An organizer's adjustment may have settled this crew already.
  if (pilot?.status !== 'stranded') return books;
  const { mission, side, enemyFolded } = settlement;
  const code = result === 'captured' && enemyFolded ? 'sent_home' : result;
  const rolled = noteRolls(books, pilot.name, rescue);
  const noted = note(rolled, 'rescue', { code, detail: `${pilot.name} ${ENDINGS[code]}`, pilotId });
  if (code !== 'captured') return withPilot(noted, pilotId, { status: 'active' });
  const captorId = mission[enemyOf(side)].companyId;
  return capture(noted, pilotId, { captorId, captureMissionId: mission.id });
}

/** The dice were fixed at confirmation; this stage only acts on them. */
export const rescue: Stage = {
  run: (books, settlement) =>
    settlement.contract.rescues.reduce(
      (settled, each) => settleCrew(settled, each, settlement),
      books,
    ),
};
