import type { Device } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList } from '../api/read';
import { Buttons, Columns, Notice, Screen, Section } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { titled } from '../kit/wording';
import { to } from '../shell/paths';
import { ConnectTool } from './connect-tool';
import { DeviceRow } from './device-row';
import { InviteButton } from './invite-button';
import { useLeague } from './league';
import { forgetSession } from './sessions';

export function Account(): VNode {
  const { me, league } = useLeague();
  const devices = useList('GET /v1/members/{id}/tokens', { id: me.id });
  const isLast = devices.data?.filter(({ scope }) => scope === null).length === 1;
  return (
    <Screen kind={titled(me.role)} title={me.name} subtitle={league.name}>
      <Columns>
        <Section title="Your devices">
          <Listed list={devices} empty="None is signed in.">
            {(device) => <OwnDevice key={device.id} device={device} isLast={isLast} />}
          </Listed>
          <Buttons>
            <InviteButton leagueId={league.id} body={{ memberId: me.id, days: 1 }}>
              Add a device
            </InviteButton>
            <ConnectTool />
          </Buttons>
        </Section>
        <Section title="Leagues">
          <Rows>
            <Row href={to.leagues} title="Switch league" note="Or join another" />
          </Rows>
        </Section>
      </Columns>
    </Screen>
  );
}

function OwnDevice({ device, isLast }: { device: Device; isLast: boolean }): VNode {
  const { session } = useLeague();
  return (
    <DeviceRow
      device={device}
      {...(device.current && {
        called: 'this device',
        onSignedOut: forgetSession.bind(null, session),
      })}
    >
      {isLast ? (
        <Notice tone="bad">
          This is your only device. To get back in you will need an organizer's approval.
        </Notice>
      ) : (
        <p>It can be added again from any of your other devices.</p>
      )}
    </DeviceRow>
  );
}
