import { Refusal } from '../core/refusal';
import type { Actor } from './call';

/** Decides for whom the caller may act, and notes whether that took an organizer's role. */
export class Authority {
  private usedRole = false;

  constructor(private readonly actor: Actor | null) {}

  get isOrganizer(): boolean {
    return this.actor?.role === 'organizer';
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

  /** The role was used where one of the organizer's own companies is a party. */
  conflictsWith(partyIds: readonly string[]): boolean {
    return this.usedRole && partyIds.some((id) => this.owns(id));
  }
}
