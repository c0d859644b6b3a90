import { ChangeTerms } from '../../game/change-terms';
import { Propose } from '../../game/propose';
import { Sign } from '../../game/sign';
import { ReportScreen } from '../../report/report';
import type { ScreenAt } from '../../shell/routes';
import { WashupScreen } from '../../washup/washup';
import { forOrganizers } from '../desk-screen';
import { Attendance } from './attendance';
import { DeskGame } from './desk-game';
import './night.css';
import { Pairing } from './pairing';
import { RoundScreen } from './round';
import { Rounds } from './rounds';

export const NIGHT_SCREENS: Record<string, ScreenAt> = {
  '/night/new': forOrganizers(Attendance),
  '/night/tables': forOrganizers(Pairing),
  '/rounds': Rounds,
  '/rounds/:id': RoundScreen,
  '/games/new': Propose,
  '/games/:id': DeskGame,
  '/games/:id/terms': ChangeTerms,
  '/games/:id/sign': Sign,
  '/games/:id/report': ReportScreen,
  '/washups/:id': WashupScreen,
};
