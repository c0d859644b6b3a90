/** With a token that has just been made, the link signs the host in. */
export function hostLines(origin: string, adminToken: string | null): string[] {
  const link = `To make a league, open ${origin}/app/host`;
  if (adminToken === null) return [link];
  return [`Admin token (shown this once): ${adminToken}`, `${link}#token=${adminToken}`];
}
