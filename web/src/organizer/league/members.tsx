import type { VNode } from 'preact';
import { Button } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog';
import { Buttons, Section, Tag } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { listed, titled } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { useActiveCompanies, useMembers } from '../../session/league-reads';
import { SignInRequests } from '../../session/sign-in-requests';
import { to } from '../../shell/paths';
import { AddMember } from '../add-member';
import { DeskScreen } from '../desk-screen';

export function Members(): VNode {
  const {
    league: { id },
    me,
  } = useLeague();
  const companies = useActiveCompanies().data;
  const members = useMembers(id);
  const ownerless =
    companies?.filter(({ ownerId }) => members.data?.every((each) => each.id !== ownerId)) ?? [];
  return (
    <DeskScreen title="Members" subtitle="Open one to change a role, or for a lost phone.">
      <SignInRequests leagueId={id} organizerId={me.id} />
      <Buttons>
        <Button look="primary" href={to.desk('/invite')}>
          Invite
        </Button>
        <DialogButton text="Add by name">
          {(close) => (
            <AddMember leagueId={id} role="player" submit="Add the player" onDone={close}>
              <p>
                For a player with no phone at hand. You act for them, and can sign a device in
                later.
              </p>
            </AddMember>
          )}
        </DialogButton>
      </Buttons>
      <Listed list={members} empty="There is nobody.">
        {(member) => (
          <Row
            key={member.id}
            href={to.desk(`/members/${member.id}`)}
            title={member.name}
            note={listed(
              titled(member.role),
              companies?.find(({ ownerId }) => ownerId === member.id)?.name,
            )}
            figure={member.revoked && <Tag tone="bad">Signed out</Tag>}
          />
        )}
      </Listed>
      {ownerless.length > 0 && !members.more && (
        <Section title="Companies of former members">
          <Rows>
            {ownerless.map((company) => (
              <Row
                key={company.id}
                href={to.desk(`/members/${company.ownerId}`)}
                title={company.name}
                note="Hand it over, or fold it"
              />
            ))}
          </Rows>
        </Section>
      )}
    </DeskScreen>
  );
}
