import type { ScreenAt } from '../../shell/routes';
import { forOrganizers } from '../desk-screen';
import { AdjustScreen } from './adjust';
import { AmendScreen } from './amend';
import { MendEvent } from './event';
import { MendGame } from './game';
import { Corrections } from './log';

export const CORRECTION_SCREENS: Record<string, ScreenAt> = {
  '/corrections': forOrganizers(Corrections),
  '/corrections/events/:id': forOrganizers(MendEvent),
  '/corrections/games/:id': forOrganizers(MendGame),
  '/corrections/games/:id/amend': forOrganizers(AmendScreen),
  '/corrections/companies/:id': forOrganizers(AdjustScreen),
};
