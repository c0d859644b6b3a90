import type { Demo } from './demo.service';

/** What `--demo` prints. */
export function describeDemo({ leagueId, members, washupId }: Demo, url: string): string[] {
  const heading = ['', `Demo league: ${leagueId}`, `Its pages: ${url}/leagues/${leagueId}`];
  const [, player] = members;
  if (!player?.token || washupId === null) {
    return [
      ...heading,
      'Its tokens were shown when it was made. Try:',
      `  curl ${url}/v1/leagues/${leagueId}/standings`,
    ];
  }
  return [
    ...heading,
    ...members.map(({ name, token }) => `  ${name}: ${token ?? ''}`),
    'Open the app as any of them:',
    ...members.map(({ name, token }) => `  ${url}/app/sign-in#token=${token ?? ''}  (${name})`),
    `${player.name} has a wash-up waiting. Settle it in the app, or with:`,
    `  curl -X POST -H 'Authorization: Bearer ${player.token}' ${url}/v1/washups/${washupId}/run`,
  ];
}
