import { upgradeUnit } from '../../companies/units/upgrade.rules';
import { upgradeOptions } from '../options/roster-options.rules';
import type { Stage } from './stage';

export const upgrades: Stage = {
  choices: ['upgrade'],

  run: (books, { lookups }, { upgrade = [] }) =>
    upgrade.reduce((upgraded, each) => upgradeUnit(upgraded, each, lookups.designs), books),

  options: (books, { lookups }) => ({ upgrade: upgradeOptions(books, lookups.designs) }),
};
