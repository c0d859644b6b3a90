import type { Member, MemberChange } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList, useRead } from '../../api/read';
import { ConfirmedAction, Form } from '../../kit/action';
import { binder } from '../../kit/binder';
import { Button } from '../../kit/buttons';
import { ExplainedAction } from '../../kit/explained-action';
import { TextField } from '../../kit/fields';
import { Buttons, Columns, Notice, Screen, Section } from '../../kit/layout';
import { Listed, Loaded } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { Segmented } from '../../kit/taps';
import { day, titled } from '../../kit/wording';
import { DeviceRow } from '../../session/device-row';
import { InviteButton } from '../../session/invite-button';
import { to } from '../../shell/paths';
import { FOR_THE_HALL } from '../setup/invite';
import { HandOver } from './hand-over';
import { ROLE_HINTS, ROLES } from './roles';

export function MemberScreen({ id }: { id: string }): VNode {
  return (
    <Loaded read={useRead('GET /v1/members/{id}', { id })}>
      {(member) => (
        <Screen
          kind={titled(member.role)}
          title={member.name}
          up={{ href: to.desk('/members'), label: 'Members' }}
        >
          {member.forgottenAt === null ? (
            <Columns>
              <Devices {...member} />
              <div class="sections">
                <NameAndRole {...member} />
                {member.role !== 'auditor' && <OwnCompany {...member} />}
                <Forget {...member} />
              </div>
            </Columns>
          ) : (
            <>
              <p>This member was forgotten on {day(member.forgottenAt)}.</p>
              <NewInvitationOffer leagueId={member.leagueId} />
              <OwnCompany {...member} />
            </>
          )}
        </Screen>
      )}
    </Loaded>
  );
}

function Devices({ id, leagueId, name, revoked }: Member): VNode {
  const [wasShutOut, setShutOut] = useState(false);
  return (
    <Section title="Devices">
      <Listed list={useList('GET /v1/members/{id}/tokens', { id })} empty="None is signed in.">
        {(device) => (
          <DeviceRow key={device.id} device={device}>
            <p>Whoever has that device can no longer act as {name}.</p>
          </DeviceRow>
        )}
      </Listed>
      <p>For a lost phone, sign it out and then sign the new one in. The company is not touched.</p>
      <Buttons>
        <InviteButton look="primary" leagueId={leagueId} body={{ memberId: id, days: 1 }}>
          Sign a phone in
        </InviteButton>
        <ConfirmedAction
          route="DELETE /v1/members/{id}/token"
          input={{ id }}
          look="danger"
          text="Shut out"
          title={`Shut ${name} out`}
          done="Shut out"
          disabled={revoked}
          onDone={setShutOut.bind(null, true)}
        >
          <p>
            This signs all their devices out, and withdraws the invitations that they made. Every
            shared invitation is withdrawn too, or they could join again under a new name.
          </p>
        </ConfirmedAction>
      </Buttons>
      {wasShutOut && <NewInvitationOffer leagueId={leagueId} />}
    </Section>
  );
}

function NameAndRole({ id, name, role }: Member): VNode {
  const [body, setBody] = useState<MemberChange>({});
  const field = binder(body, setBody);
  return (
    <Section title="Name and role">
      <Form
        route="PATCH /v1/members/{id}"
        input={{ id, body }}
        look="plain"
        submit="Save"
        done="Saved"
        disabled={Object.keys(body).length === 0}
        onDone={setBody.bind(null, {})}
      >
        <TextField label="Name" required {...field('name', name)} />
        <Segmented
          label="Role"
          hint={ROLE_HINTS[body.role ?? role]}
          choices={ROLES}
          {...field('role', role)}
        />
      </Form>
    </Section>
  );
}

function OwnCompany({ id, leagueId, forgottenAt }: Member): VNode {
  return (
    <Section title="Company">
      <Loaded
        read={useList('GET /v1/leagues/{id}/companies', {
          id: leagueId,
          ownerId: id,
          order: 'desc',
        })}
      >
        {(companies) => (
          <>
            <Rows>
              {companies.map((company) => (
                <Row
                  key={company.id}
                  href={to.company(company.id)}
                  title={company.name}
                  note={company.status !== 'active' && titled(company.status)}
                >
                  <Buttons>
                    <HandOver {...company} />
                  </Buttons>
                </Row>
              ))}
            </Rows>
            {forgottenAt === null && !companies.some(({ status }) => status === 'active') && (
              <Buttons>
                <Button href={to.found(id)}>Found one for them</Button>
              </Buttons>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function NewInvitationOffer({ leagueId }: { leagueId: string }): VNode {
  return (
    <Notice>
      <p>The hall's old QR code lets nobody in now.</p>
      <Buttons>
        <InviteButton leagueId={leagueId} body={FOR_THE_HALL}>
          Make a new invitation
        </InviteButton>
      </Buttons>
    </Notice>
  );
}

function Forget({ id, name }: Member): VNode {
  return (
    <Section title="Forget">
      <p>For somebody who has left, and wants their name taken off the league.</p>
      <Buttons>
        <ExplainedAction
          route="POST /v1/members/{id}/forget"
          input={(reason) => ({ id, body: { reason } })}
          look="danger"
          text="Forget this member"
          title={`Forget ${name}`}
          submit="Forget them"
          done="Forgotten"
          hint="This is kept for ever, so leave their name out."
        >
          <p>
            They are shut out, and their name is erased for good. Their companies and results stay,
            under "Former member". Every shared invitation is withdrawn.
          </p>
          <p>
            The name stays in earlier backups, in events from before version 3, and wherever
            somebody typed it.
          </p>
        </ExplainedAction>
      </Buttons>
    </Section>
  );
}
