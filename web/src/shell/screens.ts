import { CompanyScreen } from '../company/company';
import { CrewScreen } from '../company/crew';
import { Found } from '../company/found';
import { UnitScreen } from '../company/unit';
import { Deals } from '../deals/deals';
import { ChangeTerms } from '../game/change-terms';
import { Game } from '../game/game';
import { Games } from '../game/games';
import { Propose } from '../game/propose';
import { Sign } from '../game/sign';
import { Home } from '../home/home';
import { Ledger } from '../record/ledger';
import { News } from '../record/news';
import { Standings } from '../record/standings';
import { ReportScreen } from '../report/report';
import { Account } from '../session/account';
import { Shop } from '../shop/shop';
import { WashupScreen } from '../washup/washup';
import { lazily, type ScreenAt } from './routes';

/** A player's screens load with the app, so that bad wifi cannot keep one from opening. */
export const LEAGUE_SCREENS: Record<string, ScreenAt> = {
  '/': Home,
  '/news': News,
  '/account': Account,
  '/found': Found,
  '/companies/:id': CompanyScreen,
  '/companies/:id/shop': Shop,
  '/companies/:id/ledger': Ledger,
  '/companies/:id/deals': Deals,
  '/units/:id': UnitScreen,
  '/crews/:id': CrewScreen,
  '/games': Games,
  '/games/new': Propose,
  '/games/:id': Game,
  '/games/:id/terms': ChangeTerms,
  '/games/:id/sign': Sign,
  '/games/:id/report': ReportScreen,
  '/washups/:id': WashupScreen,
  '/standings': Standings,
  '/desk/*': lazily(async () => (await import('../organizer/desk')).Desk),
  '/table/*': lazily(async () => (await import('../tabletop/table')).Table),
};
