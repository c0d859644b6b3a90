import type { EventKind, LeagueEvent } from '../../core/event';
import {
  type Invitation,
  type League,
  type Member,
  outranks,
  type Role,
  type Token,
} from '../../core/league';
import { distinct } from '../../core/records';

/*
 * Restoring a backup must not give access back to someone who has lost it since. So when a league
 * is deleted or replaced, a note records who had lost what, and each later restore applies that
 * note. A league can be restored many times, so a backup may come from a different branch of its
 * history than the note. Below, a key is a token or an invitation, and a cut is any loss of access.
 */

export interface Access {
  league: Pick<League, 'public' | 'lastEventAt'>;
  members: readonly Member[];
  tokens: readonly Token[];
  invitations: readonly Invitation[];
}

export interface AccessNote {
  /** Tokens that were revoked, and invitations that were withdrawn or used up. */
  endedIds: string[];
  forgottenIds: string[];
  /** For each other token and invitation, when it was last known to be good. */
  goodAt: Record<string, string>;
  /** When access was last taken away from anybody. */
  cutAt: string;
  /** Each member's latest change of role, and the league's latest change of who may read it. */
  roles: Record<string, { role: Role; at: string }>;
  readers: { public: boolean; at: string } | null;
}

export const NO_NOTE: AccessNote = {
  endedIds: [],
  forgottenIds: [],
  goodAt: {},
  cutAt: '',
  roles: {},
  readers: null,
};

const CUTS: readonly EventKind[] = [
  'token_revoked',
  'token_replaced',
  'invitation_withdrawn',
  'member_forgotten',
];

/** The kinds of event that `updatedNote` needs. */
export const ACCESS_KINDS: readonly EventKind[] = [
  ...CUTS,
  'member_changed',
  'league_changed',
  'league_restored',
];

const hasEnded = (key: Token | Invitation): boolean =>
  'usesLeft' in key ? key.withdrawnAt !== null || key.usesLeft === 0 : key.hash === null;

/** The earlier note, with what a league that is being deleted adds to it. */
export function updatedNote(
  earlier: AccessNote,
  { league, members, tokens, invitations }: Access,
  events: readonly Pick<LeagueEvent, 'kind' | 'effects' | 'recordedAt'>[],
): AccessNote {
  const note = { ...earlier, roles: { ...earlier.roles }, goodAt: { ...earlier.goodAt } };
  for (const { kind, effects, recordedAt: at } of events) {
    let isCut = CUTS.includes(kind);
    for (const { record, id, before, after } of effects) {
      if (
        record === 'league' &&
        typeof after?.public === 'boolean' &&
        at >= (note.readers?.at ?? '')
      ) {
        note.readers = { public: after.public, at };
      }
      if (record !== 'member' || !before?.role) continue;
      const role = after?.role as Role;
      isCut ||= outranks(before.role as Role, role);
      if (at >= (note.roles[id]?.at ?? '')) note.roles[id] = { role, at };
    }
    if (isCut && at > note.cutAt) note.cutAt = at;
  }
  const keys = [...tokens, ...invitations];
  // Keys that still work are dated no earlier than the latest cut, so that a restore keeps them.
  const now = league.lastEventAt > note.cutAt ? league.lastEventAt : note.cutAt;
  for (const key of keys) if (!hasEnded(key)) note.goodAt[key.id] = now;
  const forgotten = members.filter(({ forgottenAt }) => forgottenAt !== null);
  return {
    ...note,
    endedIds: distinct([...earlier.endedIds, ...keys.filter(hasEnded).map(({ id }) => id)]),
    forgottenIds: distinct([...earlier.forgottenIds, ...forgotten.map(({ id }) => id)]),
  };
}

/** What a restored league must lose again. */
export interface Excess {
  tokens: Token[];
  invitations: Invitation[];
  forgotten: Member[];
  /** Each with the lower role. */
  demoted: Member[];
  isExposed: boolean;
}

export function excessOf(
  { league, members, tokens, invitations }: Access,
  note: AccessNote,
): Excess {
  const ended = new Set(note.endedIds);
  // A key from another branch of history could not be revoked from this one. To be safe, any later
  // cut ends it.
  const mustEnd = (key: Token | Invitation): boolean =>
    !hasEnded(key) &&
    (ended.has(key.id) ||
      note.forgottenIds.includes(key.memberId ?? '') ||
      (note.goodAt[key.id] ?? key.createdAt) < note.cutAt);
  const isSince = ({ at }: { at: string }): boolean => at >= league.lastEventAt;
  const present = members.filter(({ forgottenAt }) => forgottenAt === null);
  const forgotten = present.filter(({ id }) => note.forgottenIds.includes(id));
  return {
    tokens: tokens.filter(mustEnd),
    invitations: invitations.filter(mustEnd),
    forgotten,
    demoted: present.flatMap((member) => {
      const change = note.roles[member.id];
      const isLower = change && isSince(change) && outranks(member.role, change.role);
      return isLower && !forgotten.includes(member) ? { ...member, role: change.role } : [];
    }),
    isExposed: league.public && note.readers?.public === false && isSince(note.readers),
  };
}
