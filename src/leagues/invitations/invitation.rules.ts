import type { Invitation } from '../../core/league';
import { Refusal } from '../../core/refusal';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Long enough for a phone to find its network again, and no longer: a retry gives out a token. */
const RETRY_WINDOW = 60 * MINUTE;

/** One answer for every cause, so that nobody learns whether a code ever existed. */
export function invalidInvitation(): Refusal {
  return new Refusal(
    'invitation_invalid',
    'This invitation is wrong, used up, expired or withdrawn. Ask for a new one',
  );
}

export function expiryOf(createdAt: string, days: number): string {
  return new Date(Date.parse(createdAt) + days * DAY).toISOString();
}

export function isOpen({ withdrawnAt, usesLeft, expiresAt }: Invitation, now: string): boolean {
  return withdrawnAt === null && usesLeft > 0 && now < expiresAt;
}

/** A retry needs no place, since its first attempt took one. */
export function allowsRetry({ withdrawnAt }: Invitation, joinedAt: string, now: string): boolean {
  return withdrawnAt === null && Date.parse(now) - Date.parse(joinedAt) <= RETRY_WINDOW;
}
