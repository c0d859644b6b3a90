const HOUR = 3_600_000;

function hoursAfter(time: string, hours: number): string {
  return new Date(Date.parse(time) + hours * HOUR).toISOString();
}

export function expiryOf(createdAt: string, days: number): string {
  return hoursAfter(createdAt, days * 24);
}

/** Long enough for a phone to find its network again, and no longer: a retry gives out a token. */
export function retryDeadline(joinedAt: string): string {
  return hoursAfter(joinedAt, 1);
}
