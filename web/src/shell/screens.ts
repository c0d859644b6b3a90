import { Standings } from '../record/standings';
import { lazily, type ScreenAt } from './routes';

/** A player's screens load with the app, so that bad wifi cannot keep one from opening. */
export const LEAGUE_SCREENS: Record<string, ScreenAt> = {
  '/': Standings,
  '/standings': Standings,
  '/desk/*': lazily(async () => (await import('../organizer/desk')).Desk),
  '/table/*': lazily(async () => (await import('../tabletop/table')).Table),
};
