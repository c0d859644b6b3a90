import { Check, Index, Unique } from 'typeorm';
import { type Scope, SCOPES, type Token } from '../../core/league';
import { LeagueTable } from '../tables/league-table';
import { Stored } from '../tables/stored';
import { LeagueRecord } from './league-record';

@LeagueTable('tokens', { record: 'token', order: 'seq, id' })
@Unique(['hash'])
@Index(['memberId'])
@Check('tokens_revoked_have_no_hash', '(hash IS NULL) = (revoked_at IS NOT NULL)')
export class TokenEntity extends LeagueRecord implements Token {
  @Stored.int() seq!: number;
  @Stored.ref('members') memberId!: string;
  @Stored.hash({ nullable: true, unlogged: true }) hash!: string | null;
  @Stored.text({ nullable: true }) device!: string | null;
  @Stored.oneOf(SCOPES, { nullable: true }) scope!: Scope | null;
  @Stored.ref('members', { nullable: true }) issuedBy!: string | null;
  @Stored.link('tokens', { nullable: true }) issuedFrom!: string | null;
  @Stored.time() createdAt!: string;
  @Stored.time({ nullable: true }) revokedAt!: string | null;
}
