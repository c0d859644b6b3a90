import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import { Connection, wire } from '../harness/connection';
import { inventedCatalog } from '../import/catalog';
import { type Company, playGame } from '../season';
import type { Crowd, Sent } from './crowd';

const MB = 1024 * 1024;
const JSON_TYPE = { 'Content-Type': 'application/json' };

export interface Scene {
  port: number;
  crowd: Crowd;
  /** Of a public league with many companies and a long log. It has played many games. */
  company: Company;
  /** One that has played none. */
  newcomer: Company;
  /** How long an abuse that has no end of its own is kept up. */
  holdMs: number;
  /** Null on the embedded database. */
  sql: Client | null;
}

export interface Abuse {
  name: string;
  /** What it sends is made first, so that making it delays no bystander. */
  prepare: (scene: Scene) => () => Promise<unknown>;
  needsPostgres?: true;
}

const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

function mulImport({ id, league }: Company, entities: string): Sent {
  const body = Buffer.from(`<?xml version="1.0" encoding="UTF-8"?><unit>${entities}</unit>`);
  return {
    method: 'POST',
    path: `/v1/companies/${id}/roster/import?dryRun=true`,
    token: league.token,
    body,
  };
}

const catalogImport = ({ league }: Company): Sent => ({
  method: 'POST',
  path: `/v1/leagues/${league.id}/designs/import`,
  token: league.token,
});

function costlyReads({ league }: Company, token: string): Sent[] {
  const paths = [
    `/leagues/${league.id}`,
    `/v1/leagues/${league.id}/standings`,
    `/v1/leagues/${league.id}/waiting?scope=mine`,
  ];
  return paths.flatMap((path) => times(50, { path, token }));
}

async function runAndUndo({ port, crowd, newcomer }: Scene): Promise<void> {
  const connection = await Connection.to(port);
  const { token } = newcomer;
  const { id } = await playGame(connection, newcomer);
  const run = wire({ method: 'POST', path: `/v1/washups/${id}/run`, token, body: {} });
  let status = 200;
  for (let undos = 0; status === 200 && undos <= 60; undos++) {
    const answer = Buffer.concat(await connection.send(run)).toString();
    const { eventId } = (JSON.parse(answer) as { receipt: { eventId: string } }).receipt;
    status = await crowd.statusOf({ method: 'POST', path: `/v1/events/${eventId}/undo`, token });
  }
  connection.close();
  if (status !== 429) throw new Error(`The last undo gave ${status}`);
}

/** In this order: the last two leave the league changed. */
export const ABUSES: Abuse[] = [
  {
    name: 'A name of 20,000 combining marks, and 20 MB of entities',
    prepare({ crowd, newcomer }) {
      const chassis = ['a' + '\u0301\u0316'.repeat(10_000), '&#x301;&#x316;'.repeat(1_490_000)];
      const files = chassis.map((name) =>
        mulImport(newcomer, `<entity chassis="${name}" model="M"/>`),
      );
      return () => crowd.expect([200, 413, 422], files);
    },
  },
  {
    name: '30 unfinished uploads with no token, and 30 with one',
    prepare({ crowd, company, holdMs }) {
      const upload = {
        ...catalogImport(company),
        headers: { 'Content-Length': 20 * MB },
        body: Buffer.alloc(19 * MB),
      };
      return () => {
        for (const sent of [...times(30, { ...upload, token: undefined }), ...times(30, upload)]) {
          crowd.open(sent);
        }
        return sleep(holdMs);
      };
    },
  },
  {
    name: "12 writers, while another process holds the league's lock",
    needsPostgres: true,
    prepare:
      ({ crowd, company: { league }, holdMs, sql }) =>
      async () => {
        await sql?.query('BEGIN');
        await sql?.query('SELECT FROM leagues WHERE id = $1 FOR UPDATE', [league.id]);
        const body = Buffer.from('{"name":"Renamed"}');
        const rename = {
          method: 'PATCH',
          path: `/v1/leagues/${league.id}`,
          token: league.token,
          headers: JSON_TYPE,
          body,
        };
        await Promise.all([
          crowd.expect([200], times(12, rename)),
          sleep(holdMs).then(() => sql?.query('ROLLBACK')),
        ]);
      },
  },
  {
    name: '100 anonymous streams from the start of the log',
    prepare:
      ({ crowd, company: { league }, holdMs }) =>
      async () => {
        await crowd.expect(
          [200],
          times(100, { path: `/v1/leagues/${league.id}/events/stream?after=0` }),
        );
        await sleep(holdMs);
      },
  },
  {
    name: '40 clients that never read a page of 500 wash-ups',
    prepare:
      ({ crowd, company: { id, token }, holdMs }) =>
      async () => {
        const page = { path: `/v1/companies/${id}/washups?limit=500`, token };
        await crowd.expect([200], [page]);
        for (const sent of times(40, page)) crowd.open(sent);
        await sleep(holdMs);
      },
  },
  {
    name: '300 anonymous copies of Swagger UI, compressed',
    prepare:
      ({ crowd }) =>
      () =>
        crowd.expect(
          [200],
          times(300, { path: '/docs/swagger-ui-bundle.js', headers: { 'Accept-Encoding': 'br' } }),
        ),
  },
  {
    name: '150 league pages, standings and tasks; 150 more that leave',
    prepare:
      ({ crowd, company }) =>
      async () => {
        for (const sent of costlyReads(company, company.token)) crowd.open(sent);
        await crowd.leaveAfter(200);
        await crowd.expect([200], costlyReads(company, company.token));
      },
  },
  { name: 'Run and undo in a loop, until refused', prepare: (scene) => () => runAndUndo(scene) },
  {
    name: 'A catalog of 50,000 rows',
    prepare({ crowd, company }) {
      const sent = { ...catalogImport(company), body: inventedCatalog(50_000) };
      return () => crowd.expect([200], [sent]);
    },
  },
];
