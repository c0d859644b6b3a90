import type { Role, Scope } from '../core/league';
import { Refusal } from '../core/refusal';

/** The member behind a request. */
export interface Actor {
  id: string;
  leagueId: string;
  name: string;
  /** The role that it acts in, which for an organizer's tool is `player`. */
  role: Role;
  /** Every company that the member has run, folded ones too. */
  companyIds: string[];
  /** The token that was shown, and the league's head when it was looked up. */
  device?: { tokenId: string; scope: Scope | null; checkedAt: string };
}

/**
 * The key under which a request is rate-limited and queued: its member, or else its address. A
 * member's tools share a separate key, so that a busy tool cannot lock the member out.
 */
export function limitKeyOf(
  actor: Pick<Actor, 'id' | 'device'> | null,
  address = 'nowhere',
): string {
  if (!actor) return address;
  return actor.device?.scope ? `${actor.id} tools` : actor.id;
}

export interface Idempotency {
  key: string;
  fingerprint: string;
  onReplay: () => void;
}

/** The request's context: the caller, the league, and the options that every write takes. */
export interface Call {
  /** The league of the thing that the route names; null where it names none. */
  leagueId: string | null;
  /** The league's `incarnation` when the guard looked it up. It selects the rulebook cache. */
  incarnation?: string;
  /** Null for the admin, and for anyone outside a public league who reads it. */
  actor: Actor | null;
  dryRun?: boolean;
  idempotency?: Idempotency;
  /** The roster tags of `If-Match`. */
  ifMatch?: string[];
  /** Aborts if the client goes before it has its answer. */
  signal?: AbortSignal;
}

export function leagueOf({ leagueId }: Call): string {
  if (leagueId === null) throw new Error('This route names no league');
  return leagueId;
}

/** Decides for whom the caller may act, and notes whether that took an organizer's role. */
export class Authority {
  private usedRole = false;

  constructor(private readonly actor: Actor | null) {}

  get isOrganizer(): boolean {
    return this.actor?.role === 'organizer';
  }

  get hasUsedRole(): boolean {
    return this.usedRole;
  }

  /** Null stands for a guest, which nobody owns. */
  owns(companyId: string | null): boolean {
    return companyId !== null && (this.actor?.companyIds.includes(companyId) ?? false);
  }

  actFor(companyId: string | null): void {
    if (this.owns(companyId)) return;
    this.actAsOrganizer(
      companyId === null ? 'speak for a guest' : "act for another player's company",
    );
  }

  actAsOrganizer(action: string): void {
    if (!this.isOrganizer) throw new Refusal('forbidden', `Only an organizer may ${action}`);
    this.usedRole = true;
  }

  /** Whether an organizer used the role in a matter to which one of their own companies is a party. */
  conflictsWith(partyIds: readonly string[]): boolean {
    return this.usedRole && partyIds.some((id) => this.owns(id));
  }
}
