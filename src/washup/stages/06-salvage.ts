import { claimSalvage } from '../../salvage/salvage.rules';
import type { Stage } from './stage';

export const salvage: Stage = {
  run: (books, { contract }) => claimSalvage(books, contract.salvageRights),
};
