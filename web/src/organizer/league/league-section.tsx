import type { VNode } from 'preact';
import { Section, Tag } from '../../kit/layout';
import { Row, Rows } from '../../kit/rows';
import { useLeague } from '../../session/league';
import { to } from '../../shell/paths';
import { useDealsToApprove } from './approvals';

/** The ways to the league's screens, on the desk's front. */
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
              href={to.desk('/webhooks')}
              title="Webhooks"
              note="Post the news to Discord or a program"
            />
            <Row
              href={to.desk('/settings')}
              title="Settings"
              note="The name, the time zone, and who may read it"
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
