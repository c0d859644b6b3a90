import type { ScreenAt } from '../../shell/routes';
import { forOrganizers } from '../desk-screen';
import { AdjustScreen } from './adjust';
import { AmendScreen } from './amend';
import { MendEvent } from './event';
import { MendGame } from './game';
import { Corrections } from './log';

export const CORRECTION_SCREENS: Record<string, ScreenAt> = {
  '/corrections': forOrganizers(Corrections),
  '/corrections/events/:id': MendEvent,
  '/corrections/games/:id': MendGame,
  '/corrections/games/:id/amend': AmendScreen,
  '/corrections/companies/:id': AdjustScreen,
};
