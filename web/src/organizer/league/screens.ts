import type { ScreenAt } from '../../shell/routes';
import { forOrganizers } from '../desk-screen';
import { Rules, RuleSectionScreen } from '../rules/rules';
import { Invite } from '../setup/invite';
import { Webhooks } from '../webhooks/webhooks';
import { Approvals } from './approvals';
import { Audit } from './audit';
import { CatalogScreen } from './catalog';
import { MemberScreen } from './member';
import { Members } from './members';
import { Rosters } from './rosters';
import { Seasons } from './seasons';
import { Settings } from './settings';
import { Waiting } from './waiting';

export const LEAGUE_DESK_SCREENS: Record<string, ScreenAt> = {
  '/invite': forOrganizers(Invite),
  '/members': forOrganizers(Members),
  '/members/:id': forOrganizers(MemberScreen),
  '/approvals': forOrganizers(Approvals),
  '/waiting': forOrganizers(Waiting),
  '/catalog': forOrganizers(CatalogScreen),
  '/rosters': forOrganizers(Rosters),
  '/seasons': forOrganizers(Seasons),
  '/webhooks': forOrganizers(Webhooks),
  '/settings': forOrganizers(Settings),
  '/rules': Rules,
  '/rules/:id': RuleSectionScreen,
  '/audit': Audit,
};
