import { LeagueTable } from '../tables/league-table';
import { Stored } from '../tables/stored';

/**
 * A backup has a league's keys, so that a late retry is not carried out again. It has neither their requests'
 * fingerprints nor their answers, as either could give a sealed choice away.
 */
@LeagueTable('idempotency_keys', {
  where: 'caller_id IN (SELECT id FROM members WHERE league_id = $1)',
  order: 'caller_id, key COLLATE "C"',
})
export class IdempotencyKeyEntity {
  /** A member's id, or the nil UUID for the admin. */
  @Stored.link('members', { primary: true }) callerId!: string;
  @Stored.text({ primary: true }) key!: string;
  @Stored.text({ local: true }) fingerprint!: string;
  /** JSON, kept as text because nothing looks inside it. */
  @Stored.text({ local: true }) answer!: string;
  @Stored.time() createdAt!: string;
}
