import type { VNode } from 'preact';
import { Section, Tag } from '../../kit/layout';
import { Row, Rows } from '../../kit/rows';
import { useLeague } from '../../session/league';
import { to } from '../../shell/paths';
import type { ScreenAt } from '../../shell/routes';
import { forOrganizers } from '../desk-screen';
import { Rules, RuleSectionScreen } from '../rules/rules';
import { Invite } from '../setup/invite';
import { Approvals, useDealsToApprove } from './approvals';
import { Audit } from './audit';
import { CatalogScreen } from './catalog';
import { MemberScreen } from './member';
import { Members } from './members';
import { Rosters } from './rosters';
import { Seasons } from './seasons';
import { Settings } from './settings';
import { Waiting } from './waiting';

export const ADMIN_SCREENS: Record<string, ScreenAt> = {
  '/invite': forOrganizers(Invite),
  '/members': forOrganizers(Members),
  '/members/:id': forOrganizers(MemberScreen),
  '/approvals': forOrganizers(Approvals),
  '/waiting': forOrganizers(Waiting),
  '/catalog': forOrganizers(CatalogScreen),
  '/rosters': forOrganizers(Rosters),
  '/seasons': forOrganizers(Seasons),
  '/settings': forOrganizers(Settings),
  '/rules': Rules,
  '/rules/:id': RuleSectionScreen,
  '/audit': Audit,
};

/** The ways to those screens, on the desk's front. */
export function LeagueSection(): VNode {
  const { isOrganizer } = useLeague();
  const waiting = useDealsToApprove().data?.length ?? 0;
  return (
    <Section title="The league">
      <Rows>
        {isOrganizer && (
          <>
            <Row href={to.desk('/waiting')} title="Open moves" note="Who is holding up whom" />
            <Row href={to.desk('/invite')} title="Invitations" note="A QR code for the hall" />
            <Row href={to.desk('/members')} title="Members" note="Roles and lost phones" />
            <Row
              href={to.desk('/approvals')}
              title="Deals to approve"
              figure={waiting > 0 && <Tag tone="bad">{waiting} waiting</Tag>}
            />
            <Row href={to.desk('/catalog')} title="The catalog" note="Imports, prices and bans" />
            <Row
              href={to.desk('/rosters')}
              title="Roster imports"
              note="From a spreadsheet or MegaMek"
            />
            <Row href={to.desk('/seasons')} title="Seasons" />
            <Row
              href={to.desk('/settings')}
              title="Settings"
              note="The name, and who may read it"
            />
          </>
        )}
        <Row
          href={to.desk('/rules')}
          title="House rules"
          note="Every figure, and where it comes from"
        />
        <Row href={to.desk('/audit')} title="The audit" note="And the proof of the books" />
      </Rows>
    </Section>
  );
}
