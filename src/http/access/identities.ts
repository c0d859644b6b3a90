import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { League } from '../../core/league';
import { actorSql } from '../../store/actors';
import type { Actor } from '../../store/call';
import { LeagueEntity } from '../../store/entities';
import { findKey } from '../../store/idempotency';
import { queryPrepared, sqlFor, type Table } from '../../store/table-sql';
import { hashToken, isStoredAdminToken } from '../../store/tokens';
import { HttpSettings } from '../http-settings';
import { isId } from '../input/field';

/** The thing that a route names. */
export interface Subject {
  table: Table;
  id: string;
  byCaptor?: true;
}

export interface Identity {
  token: 'none' | 'unknown' | 'admin' | 'member';
  member: Actor | null;
  /** The subject's league, if the subject exists. */
  league: Pick<League, 'id' | 'public' | 'incarnation'> | null;
  /** The companies or members that the subject belongs to; null if it is the whole league's. */
  partyIds?: (string | null)[] | null;
}

export function subjectOf(
  { about, byCaptor }: { about?: Table; byCaptor?: true },
  id: unknown,
): Subject | null {
  return about ? { table: about, id: String(id).toLowerCase(), byCaptor } : null;
}

const PARTIES: Partial<Record<string, string>> = {
  companies: 'ARRAY[id]',
  units: 'ARRAY[company_id]',
  pilots: 'ARRAY[company_id, captor_id]',
  washups: 'ARRAY[company_id]',
  missions: 'company_ids',
  deals: 'ARRAY[payer_id, payee_id]',
  events: 'company_ids',
  scenarios: 'member_ids',
  tokens: 'ARRAY[member_id]',
  invitations: 'ARRAY[member_id]',
  sign_in_requests: 'member_ids',
};

/**
 * Null for a crew that is not a captive, so that the guard lets the rule refuse with `not_captive`.
 */
const CAPTOR = "CASE WHEN status = 'captive' THEN ARRAY[captor_id] END";

function lookUp(manager: EntityManager, subject: Subject | null): string {
  const table = subject?.table ?? LeagueEntity;
  const { name } = sqlFor(manager, table);
  const parties = subject?.byCaptor ? CAPTOR : PARTIES[name];
  const leagueId = table === LeagueEntity ? '$2' : `(SELECT league_id FROM ${name} WHERE id = $2)`;
  return `SELECT (${actorSql('t.hash = $1')}) AS member,
    (SELECT json_build_object('id', id, 'public', public, 'incarnation', incarnation) FROM leagues WHERE id = ${leagueId}) AS league,
    (SELECT to_json(${parties ?? 'NULL::uuid[]'}) FROM ${name} WHERE id = $2) AS "partyIds"`;
}

@Injectable()
export class Identities {
  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: HttpSettings,
  ) {}

  /** Whose token this is and whose league the subject is in, from one statement. */
  async identify(token: string | null, subject: Subject | null): Promise<Identity> {
    if (token === null && subject === null) return { token: 'none', member: null, league: null };
    const tokenHash = token === null ? null : hashToken(token);
    const {
      member = null,
      league = null,
      partyIds,
    } = (await queryPrepared<Omit<Identity, 'token'>>(
      this.dataSource.manager,
      lookUp(this.dataSource.manager, subject),
      [tokenHash, isId(subject?.id) ? subject.id : null],
    )) ?? {};
    if (tokenHash === null) return { token: 'none', member, league };
    if (member) return { token: 'member', member, league, partyIds };
    return { token: (await this.isAdmin(tokenHash)) ? 'admin' : 'unknown', member, league };
  }

  async hasUsedKey({ member }: Identity, key?: string): Promise<boolean> {
    if (!member || key === undefined) return false;
    return (await findKey(this.dataSource.manager, member.id, key)) !== undefined;
  }

  private async isAdmin(tokenHash: string): Promise<boolean> {
    const { adminToken } = this.settings;
    if (adminToken !== null) return hashToken(adminToken) === tokenHash;
    return isStoredAdminToken(this.dataSource, tokenHash);
  }
}
