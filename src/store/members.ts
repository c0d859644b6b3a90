import type { Member } from '../core/league';
import { mentionedIn, withNames } from '../core/mentions';
import { distinct } from '../core/records';
import { Refusal } from '../core/refusal';
import { MemberEntity } from './entities';
import { Reader } from './reader';

/** A member who can still be given a device, a name, a role, a company or a game. */
export async function presentMember(reader: Reader, id: string): Promise<Member> {
  const member = await reader.get(MemberEntity, id);
  if (member.forgottenAt === null) return member;
  throw new Refusal('member_forgotten', 'That member has been forgotten. They can join afresh');
}

/** Replaces the mentions in each summary with the members' current names. */
export async function withMemberNames<Told extends { summary: string }>(
  reader: Reader,
  things: readonly Told[],
): Promise<Told[]> {
  const ids = distinct(things.flatMap(({ summary }) => mentionedIn(summary)));
  const members = await reader.findByIds(MemberEntity, ids);
  const names = new Map(members.map(({ id, name }) => [id, name]));
  return things.map((each) => ({
    ...each,
    summary: withNames(each.summary, (id) => names.get(id)),
  }));
}
