import type { VNode } from 'preact';
import { useRead } from '../../api/read';
import { DialogRow } from '../../kit/dialog-row';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { useLeague } from '../../session/league';
import { useActiveCompaniesByName } from '../../session/league-reads';
import { to } from '../../shell/paths';
import { RoundRow } from './rounds';

/** The ways into a club night, as rows for the desk's front screen. */
export function NightRows(): VNode {
  const {
    league: { id },
    isOrganizer,
  } = useLeague();
  const rounds = useRead('GET /v1/leagues/{id}/rounds', { id, order: 'desc', limit: 1 }).data;
  return (
    <>
      {rounds?.items.map((round) => (
        <RoundRow key={round.id} round={round} />
      ))}
      {isOrganizer && (
        <>
          <Row href={to.desk('/night/new')} title="Pair a night" note="Tick who is here" />
          <DialogRow
            title="Enter a game"
            note="Outside a round, or against a guest"
            heading="Whose game?"
          >
            {() => <Proposers />}
          </DialogRow>
        </>
      )}
      {rounds?.nextCursor && <Row href={to.desk('/rounds')} title="Every round" />}
    </>
  );
}

function Proposers(): VNode {
  return (
    <Listed list={useActiveCompaniesByName()} empty="No company has been founded yet.">
      {({ id, name, ownerName }) => (
        <Row key={id} href={to.propose(id)} title={name} note={ownerName} />
      )}
    </Listed>
  );
}
