// The least that a roster read can be: GET /COMPANY/BYTES looks the token up, reads the
// company's rows, and sends their JSON, padded or cut to that size. No framework, rules or log.
import { hash } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Pool } from 'pg';

const CALLER = `
  SELECT m.id, m.name, m.role, ARRAY(SELECT id FROM companies WHERE owner_id = m.id), l.public
  FROM tokens t JOIN members m ON m.id = t.member_id,
    companies c JOIN leagues l ON l.id = c.league_id
  WHERE t.hash = $1 AND c.id = $2 AND m.league_id = l.id`;

const ROSTER = `
  SELECT to_json(c) AS company,
    (SELECT json_agg(u) FROM units u
      WHERE (company_id = $1 AND status = 'owned') OR salvor_id = $1) AS units,
    (SELECT json_agg(p) FROM pilots p
      WHERE company_id = $1 AND status IN ('active', 'stranded', 'captive')) AS pilots,
    (SELECT json_agg(p) FROM pilots p WHERE captor_id = $1) AS captives,
    (SELECT json_agg(f) FROM faction_points f WHERE company_id = $1) AS points,
    (SELECT rulebook_version FROM leagues WHERE id = c.league_id)
  FROM companies c WHERE id = $1`;

const pool = new Pool({ connectionString: process.env.DATABASE_URL });

async function answer({ url = '', headers }: IncomingMessage): Promise<string> {
  const [, id, bytes] = url.split('/');
  const tokenHash = hash('sha256', headers.authorization?.slice('Bearer '.length) ?? '');
  const caller = await pool.query({ name: 'caller', text: CALLER, values: [tokenHash, id] });
  if (caller.rowCount !== 1) throw new Error('Not a member of the league');
  const { rows } = await pool.query({ name: 'roster', text: ROSTER, values: [id] });
  return JSON.stringify(rows[0]).padEnd(Number(bytes)).slice(0, Number(bytes));
}

const server = createServer((request, response) => {
  answer(request).then(
    (json) => response.setHeader('Content-Type', 'application/json').end(json),
    (error: unknown) => Object.assign(response, { statusCode: 500 }).end(String(error)),
  );
}).listen(0, '127.0.0.1', () => {
  const { port } = server.address() as AddressInfo;
  console.log(`The bare server is serving http://127.0.0.1:${port}`);
});
