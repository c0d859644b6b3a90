import type { Connection } from './harness/connection';
import { share } from './harness/load';
import { type Company, post, wholeWashup } from './season';

const FORCE = 4;
const RESULTS = [
  ['success', 'failure'],
  ['failure', 'success'],
  ['draw', 'draw'],
] as const;

interface Table {
  number: number;
  missionId: string;
  attackerIds: [string];
  defenderIds: [string];
}

/** Has the server pair every company, and times the whole request. */
export async function pairRound(
  connection: Connection,
  league: Company['league'],
  companies: readonly Company[],
): Promise<{ tables: Table[]; ms: number }> {
  const night = {
    playedOn: '2026-03-14',
    size: 'large',
    companyIds: companies.map(({ id }) => id),
  };
  const startedAt = performance.now();
  const { tables } = await connection.ask<{ tables: Table[] }>(
    post(`/leagues/${league.id}/rounds`, league.token, night),
  );
  const ms = performance.now() - startedAt;
  if (tables.length * 2 !== companies.length) throw new Error('Not every company was paired');
  return { tables, ms };
}

/** Signs, reports and settles each table. The results vary, so that the next pairing has work to do. */
export async function playTables(
  port: number,
  tables: Table[],
  companies: readonly Company[],
): Promise<void> {
  const seated = ([id]: [string]): Company => {
    const company = companies.find((each) => each.id === id);
    if (!company) throw new Error('A stranger has a seat');
    return company;
  };
  await share(port, tables, async (connection, { number, missionId, attackerIds, defenderIds }) => {
    const [attacker, defender] = [seated(attackerIds), seated(defenderIds)];
    const [path, { token }] = [`/missions/${missionId}`, attacker.league];
    const force = ({ unitIds }: Company): object => ({ unitIds: unitIds.slice(0, FORCE) });
    const terms = { attacker: force(attacker), defender: force(defender) };
    await connection.ask({ ...post(path, token, terms), method: 'PATCH' });

    const [ours, theirs] = RESULTS[number % RESULTS.length] ?? [];
    const units = [{ unitId: attacker.unitIds[0], damage: { armorDamaged: true } }];
    const report = {
      fieldHeldBy: 'defender',
      attacker: { outcome: ours, units },
      defender: { outcome: theirs },
    };
    const game = await connection.ask<Record<'attacker' | 'defender', { washupId: string }>>({
      ...post(`${path}/report`, token, report),
      method: 'PUT',
    });
    await connection.send(wholeWashup({ id: game.attacker.washupId, company: attacker }));
    await connection.send(wholeWashup({ id: game.defender.washupId, company: defender }));
  });
}
