import type { EntityManager } from 'typeorm';
import { type League, outranks } from '../core/league';
import { Refusal } from '../core/refusal';
import type { Actor } from './call';
import { queryPrepared } from './table-sql';

/** SQL that gives, as JSON, the actor whose token `t` meets the condition. */
export function actorSql(condition: string): string {
  return `SELECT json_build_object('id', m.id, 'leagueId', m.league_id, 'name', m.name,
      'role', CASE WHEN t.scope IS NOT NULL AND m.role = 'organizer' THEN 'player' ELSE m.role END,
      'companyIds', ARRAY(SELECT id FROM companies WHERE owner_id = m.id),
      'device', json_build_object('tokenId', t.id, 'scope', t.scope,
        'checkedAt', (SELECT head FROM leagues WHERE id = m.league_id))) AS actor
    FROM tokens t JOIN members m ON m.id = t.member_id WHERE ${condition}`;
}

export function unknownToken(): Refusal {
  return new Refusal('unauthenticated', 'That token is not known; it may have been replaced');
}

/**
 * The guard checks a token before the body has arrived. If the league has changed since, the token
 * is checked again here, under the lock.
 */
export async function currentActor(
  manager: EntityManager,
  actor: Actor | null,
  league: League,
): Promise<Actor | null> {
  if (!actor?.device || actor.device.checkedAt === league.head) return actor;
  const sql = actorSql('t.id = $1 AND t.hash IS NOT NULL');
  const current = (await queryPrepared<{ actor: Actor }>(manager, sql, [actor.device.tokenId]))
    ?.actor;
  if (!current) throw unknownToken();
  if (outranks(actor.role, current.role)) {
    throw new Refusal('forbidden', `Your role became ${current.role} while this request was sent`);
  }
  return current;
}
