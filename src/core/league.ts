export const ROLES = ['organizer', 'player', 'auditor'] as const;
export type Role = (typeof ROLES)[number];

/** `ROLES` runs from the most privileged to the least. */
export function outranks(role: Role, other: Role): boolean {
  return ROLES.indexOf(role) < ROLES.indexOf(other);
}

export interface League {
  id: string;
  seq: number;
  /**
   * A random id that each restore renews. Caches are keyed by it, so a restore invalidates them.
   */
  incarnation: string;
  name: string;
  public: boolean;
  /** An IANA name; null until an organizer has chosen one. */
  timeZone: string | null;
  rulebookVersion: number;
  /** The current season. */
  seasonId: string;
  eventCount: number;
  /** The hash of the last event. */
  head: string;
  createdAt: string;
  lastEventAt: string;
}

export interface Member {
  id: string;
  leagueId: string;
  seq: number;
  name: string;
  role: Role;
  forgottenAt: string | null;
}

/** What a forgotten member is called. */
export const NAMELESS = 'Former member';

/** What a tool's token may do. `roster` includes `read`. */
export const SCOPES = ['read', 'roster'] as const;
export type Scope = (typeof SCOPES)[number];

/** One device on which a member is signed in, or a tool that they have connected. */
export interface Token {
  id: string;
  leagueId: string;
  seq: number;
  memberId: string;
  /** Null once it is revoked. */
  hash: string | null;
  device: string | null;
  /** Null for a device, which has all of its member's rights. */
  scope: Scope | null;
  /** The member who issued it; null for the admin, and for a token of version 1. */
  issuedBy: string | null;
  /** The device that connected a tool. */
  issuedFrom: string | null;
  createdAt: string;
  revokedAt: string | null;
}

/** A code that lets new members in, or one member's new devices. */
export interface Invitation {
  id: string;
  leagueId: string;
  seq: number;
  /** The hash of the code. The code itself is not stored. */
  hash: string;
  /** Used to derive a join's token, so that a retried join gets the same token again. */
  salt: string;
  /** A new member's role; null if it adds a device to `memberId`. */
  role: Role | null;
  memberId: string | null;
  usesLeft: number;
  /** The member who made it, and the token that they used; null for the admin. */
  issuedBy: string | null;
  issuedFrom: string | null;
  createdAt: string;
  expiresAt: string;
  withdrawnAt: string | null;
}
