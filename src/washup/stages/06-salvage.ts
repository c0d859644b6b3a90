import type { Books } from '../../core/books';
import { note } from '../../core/timing';
import { type Consequence, consequencesOf } from '../../salvage/consequences.rules';
import { claimSalvage } from '../../salvage/salvage.rules';
import type { Game, Stage } from './stage';

export function whyLost({ result, claimant }: Consequence): string {
  if (result.fate === 'annihilated') return 'it was annihilated, and nothing is left to salvage';
  const { side, salvageRights } = claimant;
  const left = `it was left ${result.fate} on a field that the ${side} holds`;
  return salvageRights === 0
    ? `${left} with no salvage rights, so nobody gets it`
    : `${left}, and is claimed under salvage rights of ${salvageRights}%`;
}

/** No unit leaves a roster in silence. Whoever salvages one has a note of that instead. */
function noteLosses(books: Books, { mission }: Game): Books {
  const { id } = books.company;
  return consequencesOf(books.rules, mission)
    .filter(({ unitFate, owner, claimant }) =>
      owner.companyId === id
        ? unitFate !== 'kept'
        : claimant.companyId === id && unitFate === 'lost',
    )
    .reduce((noted, loss) => {
      const { unitId, name } = loss.unit;
      const ours = loss.owner.companyId === id;
      const detail = `${ours ? '' : "The enemy's "}${name} is lost: ${whyLost(loss)}`;
      return note(noted, 'salvage', {
        code: ours ? 'unit_lost' : 'enemy_unit_lost',
        detail,
        unitId,
      });
    }, books);
}

export const salvage: Stage = {
  run: (books, game) => claimSalvage(noteLosses(books, game), game.contract.salvageRights),
};
