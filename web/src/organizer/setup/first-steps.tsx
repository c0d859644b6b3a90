import type { VNode } from 'preact';
import { useList } from '../../api/read';
import { Button } from '../../kit/buttons';
import { Buttons, Section } from '../../kit/layout';
import { useLeague } from '../../session/league';
import { useMembers } from '../../session/league-reads';
import { to } from '../../shell/paths';
import { FillCatalog } from './fill-catalog';

/** What a new league needs next, until it has a catalog and somebody to play. */
export function FirstSteps(): VNode | null {
  const { id } = useLeague().league;
  const designs = useList('GET /v1/leagues/{id}/designs', { id, limit: 1 }).data;
  const members = useMembers(id).data;
  if (designs?.length === 0) {
    return (
      <Section title="Step 1 of 2: fill the catalog">
        <FillCatalog />
      </Section>
    );
  }
  if (!designs || members?.length !== 1) return null;
  return (
    <Section title="Step 2 of 2: invite the players">
      <p>The catalog has designs to buy. Now hold up a QR code: each player needs only a name.</p>
      <Buttons>
        <Button look="primary" href={to.desk('/invite')}>
          Invite the players
        </Button>
        <Button href={to.desk('/catalog')}>Add more designs</Button>
      </Buttons>
    </Section>
  );
}
