import { buyUnit, sellUnit } from '../../companies/units/market.rules';
import { saleOptions } from '../options/roster-options.rules';
import { byChoiceAlone, type Stage } from './stage';

export const market: Stage = {
  choices: ['sell', 'buy'],

  ...byChoiceAlone((books, { sell = [], buy = [] }, lookups) => {
    const sold = sell.reduce(sellUnit, books);
    return buy.reduce((bought, purchase) => buyUnit(bought, purchase, lookups), sold);
  }),

  options: (books) => ({ sell: saleOptions(books) }),
};
