import { counted } from '../../core/words';
import { isOpen, withdraw } from '../../leagues/invitations/validity';
import { makeNameless, revoke } from '../../leagues/members/enrol';
import { dropUnloggedTraces } from '../../leagues/members/members.queries';
import { Command } from '../../store/command';
import {
  EventEntity,
  FormerAccessEntity,
  InvitationEntity,
  MemberEntity,
  TokenEntity,
} from '../../store/entities';
import { Reader } from '../../store/reader';
import {
  type Access,
  ACCESS_KINDS,
  type AccessNote,
  excessOf,
  NO_NOTE,
  updatedNote,
} from './former-access.rules';

/** For a league that is about to be deleted. */
export async function noteAccess(reader: Reader): Promise<void> {
  const { manager, leagueId } = reader;
  const events = await reader.select(
    EventEntity,
    'WHERE league_id = $1 AND kind = ANY($2) ORDER BY seq',
    [leagueId, ACCESS_KINDS],
  );
  const note = updatedNote(await noteOf(reader), await accessOf(reader), events);
  await manager.upsert(FormerAccessEntity, { leagueId, note }, ['leagueId']);
}

/** Stages the end of whatever access a restored league has beyond its note, and tells what it did. */
export async function reapplyAccess(command: Command): Promise<string[]> {
  const excess = excessOf(await accessOf(command), await noteOf(command));
  const { tokens, forgotten, demoted, isExposed } = excess;
  const invitations = excess.invitations.filter((each) => isOpen(each, command.now));
  for (const token of tokens) revoke(command, token);
  for (const invitation of invitations) withdraw(command, invitation);
  for (const member of forgotten) {
    makeNameless(command, member);
    await dropUnloggedTraces(command, member.id);
  }
  for (const member of demoted) command.put(MemberEntity, member);
  if (isExposed) command.changeLeague({ public: false });
  const told = (rows: readonly unknown[], noun: string, done: string): string[] =>
    rows.length > 0 ? [`${counted(rows.length, noun)} ${done} again`] : [];
  return [
    ...told(tokens, 'device', 'signed out'),
    ...told(invitations, 'invitation', 'withdrawn'),
    ...told(forgotten, 'member', 'forgotten'),
    ...told(demoted, 'member', 'demoted'),
    ...(isExposed ? ['the league private again'] : []),
  ];
}

async function noteOf({ manager, leagueId }: Reader): Promise<AccessNote> {
  const found = await manager.findOneBy(FormerAccessEntity, { leagueId });
  return found ? (found.note as AccessNote) : NO_NOTE;
}

async function accessOf(reader: Reader): Promise<Access> {
  return {
    league: await reader.league(),
    members: await reader.all(MemberEntity),
    tokens: await reader.all(TokenEntity),
    invitations: await reader.all(InvitationEntity),
  };
}
