import type { ScreenAt } from '../../shell/routes';
import { Invite } from '../setup/invite';
import { CatalogScreen } from './catalog';
import { Seasons } from './seasons';

export const ADMIN_SCREENS: Record<string, ScreenAt> = {
  '/invite': Invite,
  '/catalog': CatalogScreen,
  '/seasons': Seasons,
};
