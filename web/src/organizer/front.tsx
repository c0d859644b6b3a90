import type { VNode } from 'preact';
import { Columns, Screen, Section } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { useLeague } from '../session/league';
import { SignInRequests } from '../session/sign-in-requests';
import { to } from '../shell/paths';
import { BackupAlarm, BackupSection } from './backups';
import { DiscrepancyAlarm } from './league/discrepancy-alarm';
import { LeagueSection } from './league/league-section';
import { TimeZoneQuestion } from './league/time-zone';
import { NightRows } from './night/night-rows';
import { FirstSteps } from './setup/first-steps';
import { WebhookAlarm } from './webhooks/alarm';

export function Front(): VNode {
  const { league, me, isOrganizer } = useLeague();
  return (
    <Screen kind={league.name} title="The desk">
      {isOrganizer && (
        <>
          <BackupAlarm leagueId={league.id} />
          <DiscrepancyAlarm leagueId={league.id} />
          <WebhookAlarm />
          <SignInRequests leagueId={league.id} organizerId={me.id} />
          <FirstSteps />
        </>
      )}
      <Columns>
        <Section title="Club night">
          <Rows>
            <NightRows />
            {isOrganizer && (
              <Row
                href={to.desk('/corrections')}
                title="Something is wrong"
                note="Put any mistake right"
              />
            )}
          </Rows>
        </Section>
        {isOrganizer && <TimeZoneQuestion />}
        <LeagueSection />
        {isOrganizer && <BackupSection leagueId={league.id} />}
      </Columns>
    </Screen>
  );
}
