import type { Upgrade } from '../../store/database/database';
import { VERSION } from '../package';

/** With a token that has just been made, the link signs the host in. */
export function hostLines(origin: string, adminToken: string | null): string[] {
  const link = `${origin}/app/host`;
  if (adminToken === null) return [`The host's screen, which takes the admin token: ${link}`];
  return [
    `Admin token (shown this once): ${adminToken}`,
    `To make a league, open ${link}#token=${adminToken}`,
  ];
}

export function upgradeLines({ copy }: Upgrade): string[] {
  return [
    `The database was upgraded to version ${VERSION}. Read CHANGELOG.md, and have everyone reload the app.`,
    ...(copy === null ? [] : [`A copy of it from before is in ${copy}`]),
  ];
}
