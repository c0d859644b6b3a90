import { upgradeUnit } from '../../companies/units/upgrade.rules';
import { upgradeOptions } from '../options/roster-options.rules';
import { byChoiceAlone, type Stage } from './stage';

export const upgrades: Stage = {
  choices: ['upgrade'],

  ...byChoiceAlone((books, { upgrade = [] }, { designs }) =>
    upgrade.reduce((upgraded, each) => upgradeUnit(upgraded, each, designs), books),
  ),

  options: (books, { lookups }) => ({ upgrade: upgradeOptions(books, lookups.designs) }),
};
