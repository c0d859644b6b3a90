import { rosterUnits } from '../../core/books';
import { buyUnit, saleValue, sellUnit } from '../../companies/units/market.rules';
import { offer, type Stage } from './stage';

export const market: Stage = {
  choices: ['sell', 'buy'],

  run(books, { lookups }, { sell = [], buy = [] }) {
    const sold = sell.reduce(sellUnit, books);
    return buy.reduce((bought, purchase) => buyUnit(bought, purchase, lookups), sold);
  },

  options: (books) => ({
    sell: rosterUnits(books).map((unit) =>
      offer(
        { value: unit.id, label: `Sell ${unit.name}`, price: saleValue(books.rules, unit).amount },
        (unitId) => sellUnit(books, unitId),
      ),
    ),
  }),
};
