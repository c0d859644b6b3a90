import { hire } from '../../companies/pilots/crews.rules';
import { assignSeats } from '../../companies/pilots/seats.rules';
import { recruitOptions, seatOptions } from '../options/roster-options.rules';
import { byChoiceAlone, type Stage } from './stage';

export const recruiting: Stage = {
  choices: ['recruit', 'assign'],

  ...byChoiceAlone((books, { recruit = [], assign = [] }, lookups) => {
    const hired = recruit.reduce((next, each) => hire(next, each, lookups), books);
    return assignSeats(hired, assign);
  }),

  options: (books, { lookups }) => ({
    recruit: recruitOptions(books, lookups),
    assign: seatOptions(books),
  }),
};
