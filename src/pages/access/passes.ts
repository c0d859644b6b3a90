import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import type { Member } from '../../core/league';
import { isId } from '../../http/input/field';
import { MemberEntity } from '../../store/entities';
import { hashToken } from '../../store/tokens';

/** The update changes nothing; it makes a secret that another process stored first come back. */
const KEEP_SECRET = `
  INSERT INTO server_settings (name, value) VALUES ('pass_secret', $1)
  ON CONFLICT (name) DO UPDATE SET value = server_settings.value RETURNING value`;

/** What lets a browser read a member's league on the pages. The API knows nothing of it. */
export interface Pass {
  text: string;
  member: Member;
}

/** A pass signs the hash of the member's token, so it is void once that is replaced or revoked. */
@Injectable()
export class Passes {
  private secret: string | undefined;

  constructor(private readonly dataSource: DataSource) {}

  async issue(token: string): Promise<Pass | null> {
    const { manager } = this.dataSource;
    const member = await manager.findOneBy(MemberEntity, { tokenHash: hashToken(token) });
    return member && this.passOf(member);
  }

  /** Those of the texts that are good passes, in their order. */
  async validAmong(texts: string[]): Promise<Pass[]> {
    const ids = texts.map((text) => text.split('.')[0]).filter(isId);
    if (ids.length === 0) return [];
    const members = await this.dataSource.manager.findBy(MemberEntity, { id: In(ids) });
    const due: Pass[] = [];
    for (const member of members) {
      if (member.tokenHash !== null) due.push(await this.passOf(member));
    }
    return texts.flatMap((text) => due.filter((pass) => isSame(pass.text, text)));
  }

  private async passOf(member: Member): Promise<Pass> {
    const signature = createHmac('sha256', (this.secret ??= await this.loadSecret()))
      .update(`${member.id} ${member.tokenHash ?? ''}`)
      .digest('base64url');
    return { text: `${member.id}.${signature}`, member };
  }

  /** Without a secret of the server's, whoever saw a token's hash could make its pass. */
  private async loadSecret(): Promise<string> {
    const fresh = randomBytes(32).toString('hex');
    const [{ value }] = await this.dataSource.query<[{ value: string }]>(KEEP_SECRET, [fresh]);
    return value;
  }
}

function isSame(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
}
