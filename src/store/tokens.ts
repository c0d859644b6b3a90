import { hash, randomBytes } from 'node:crypto';

const TOKEN_BYTES = 24;

export function newToken(): string {
  return tokenFrom(randomBytes(TOKEN_BYTES));
}

export function tokenFrom(secret: Buffer): string {
  return `pm_${secret.toString('base64url', 0, TOKEN_BYTES)}`;
}

/** A token is 192 random bits, so a fast hash is as safe as a slow one. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}
