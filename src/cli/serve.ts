import { setFlagsFromString } from 'node:v8';
import { DataSource } from 'typeorm';
import { type Demo, DemoService } from '../demo/demo.service';
import { createLogger } from '../server/logging';
import { startServer } from '../server/server';
import { readSettings } from '../server/settings';
import { ensureAdminToken } from '../store/admin-token';

export async function serve({ demo }: { demo?: boolean }): Promise<void> {
  // On a large machine V8 lets garbage reach three times the live heap before it collects any.
  setFlagsFromString('--heap-growing-percent=50');
  // What outlives a query looks long-lived to V8, which would then put all its like in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const settings = readSettings(process.env);
  const { app, url, close } = await startServer(settings, createLogger(settings.logLevel));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());
  const demoLines = demo ? describeDemo(await app.get(DemoService).ensure(), url) : [];
  const adminToken =
    settings.adminToken === null ? await ensureAdminToken(app.get(DataSource)) : null;
  const lines = [
    `Paymaster is serving ${url}`,
    `API docs: ${url}/docs`,
    ...(adminToken === null ? [] : [`Admin token (shown this once): ${adminToken}`]),
    ...demoLines,
  ];
  console.log(lines.join('\n'));
}

function describeDemo({ leagueId, members, washupId }: Demo, url: string): string[] {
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
    `${player.name} has a wash-up waiting. Settle it:`,
    `  curl -X POST -H 'Authorization: Bearer ${player.token}' ${url}/v1/washups/${washupId}/run`,
  ];
}
