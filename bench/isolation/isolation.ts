import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { Connection, wire } from '../harness/connection';
import { announce } from '../harness/announce';
import { inTurn } from '../harness/figures';
import { timed } from '../harness/load';
import { withPaymaster } from '../harness/processes';
import type { Plan } from '../plan';
import { type Company, foundLeagues, playGame, rosterOf, wholeWashup } from '../season';
import { ABUSES } from './abuses';
import { Crowd } from './crowd';

const PAUSE_MS = 10;

export interface Isolation {
  abuse: string;
  worstWaitMs: number;
  peakMb: number | null;
}

interface Cast {
  company: Company;
  newcomer: Company;
  bystander: Company;
}

/** Each abuse gets a fresh server, so that the peak of its memory is that abuse's own. */
export async function measureIsolation(
  folder: string,
  storage: Record<string, string>,
  sql: Client | null,
  plan: Plan,
): Promise<Isolation[]> {
  const { bystander, ...abusers } = await withPaymaster(folder, storage, ({ port }) =>
    makeCast(port, plan),
  );
  const figures: Isolation[] = [];
  for (const { name, prepare, needsPostgres } of ABUSES) {
    if (needsPostgres && !sql) continue;
    await withPaymaster(folder, storage, async ({ port, peakMb }) => {
      const crowd = new Crowd(port);
      const abuse = prepare({ port, crowd, sql, holdMs: plan.abuseSeconds * 1000, ...abusers });
      const worstWaitMs = await worstWaitDuring(port, bystander, abuse).finally(() =>
        crowd.leaveAfter(0),
      );
      figures.push({ abuse: name, worstWaitMs, peakMb: peakMb() });
      announce(`${name}: ${worstWaitMs.toFixed(0)} ms, ${peakMb()?.toFixed(0) ?? '?'} MB`);
    });
  }
  return figures;
}

async function makeCast(port: number, { abuser }: Plan): Promise<Cast> {
  const [company, newcomer] = await foundLeagues(port, 1, abuser.companies);
  const [bystander] = await foundLeagues(port, 1, 1);
  if (!company || !newcomer || !bystander) throw new Error('Isolation takes three companies');
  const connection = await Connection.to(port);
  const { id, token } = company.league;
  await connection.ask({
    method: 'PATCH',
    path: `/v1/leagues/${id}`,
    token,
    body: { public: true },
  });
  await inTurn(abuser.games, async () =>
    connection.send(wholeWashup(await playGame(connection, company))),
  );
  connection.close();
  return { company, newcomer, bystander };
}

/** A player of another league reads a roster and renames the company, over and over. */
async function worstWaitDuring(
  port: number,
  bystander: Company,
  abuse: () => Promise<unknown>,
): Promise<number> {
  const connection = await Connection.to(port);
  const { id, token } = bystander;
  let names = 0;
  const visit = async (): Promise<number> => {
    const body = { name: `Bystanders ${names++}` };
    const read = await timed(connection, wire(rosterOf(bystander)));
    const write = await timed(
      connection,
      wire({ method: 'PATCH', path: `/v1/companies/${id}`, token, body }),
    );
    return Math.max(read.ms, write.ms);
  };
  await inTurn(20, visit);

  const over = new AbortController();
  const watch = async (): Promise<number> => {
    let worst = 0;
    while (!over.signal.aborted) {
      worst = Math.max(worst, await visit());
      await sleep(PAUSE_MS);
    }
    return worst;
  };
  const abusing = abuse().finally(() => {
    over.abort();
  });
  try {
    const [worst] = await Promise.all([watch(), abusing]);
    return worst;
  } finally {
    connection.close();
  }
}
