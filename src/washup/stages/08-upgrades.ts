import { rosterUnits } from '../../core/books';
import { designName } from '../../core/design';
import { isOtherModel, upgradePrice, upgradeUnit } from '../../companies/units/upgrade.rules';
import { pairsOf } from './pairs';
import { offer, type Stage } from './stage';

export const upgrades: Stage = {
  choices: ['upgrade'],

  run: (books, { lookups }, { upgrade = [] }) =>
    upgrade.reduce((upgraded, each) => upgradeUnit(upgraded, each, lookups.designs), books),

  options: (books, { lookups }) => ({
    upgrade: pairsOf(rosterUnits(books), lookups.designs, isOtherModel).map(([unit, design]) =>
      offer(
        {
          value: { unitId: unit.id, designId: design.id },
          label: `Upgrade ${unit.name} to ${designName(design)}`,
          price: upgradePrice(books.rules, unit, design).amount,
        },
        (upgrade) => upgradeUnit(books, upgrade, [design]),
      ),
    ),
  }),
};
