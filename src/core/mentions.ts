/*
 * Hashed text can never be changed, so it refers to a member as `{member:ID}` and not by name. The
 * current name is put in on reading, which lets a forgotten member's name vanish from old events
 * too.
 */
const MENTION = /\{member:([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\}/g;

export function mention(memberId: string): string {
  return `{member:${memberId}}`;
}

export function mentionedIn(text: string): string[] {
  return Array.from(text.matchAll(MENTION), ([, id = '']) => id);
}

/**
 * Replaces each mention with its name. One that matches no member was typed by a user, and is left
 * alone.
 */
export function withNames(text: string, nameOf: (memberId: string) => string | undefined): string {
  return text.replace(MENTION, (whole, id: string) => nameOf(id) ?? whole);
}
