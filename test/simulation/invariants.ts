import assert from 'node:assert/strict';
import { hashOf, NO_HASH } from '../../src/core/entry-hash';

const total = (entries: any[]) => entries.reduce((sum, { amount }) => sum + amount, 0);

const ACCOUNTS: Record<string, (entry: any) => string> = {
  cbills: () => 'treasury',
  faction_points: ({ faction }) => `faction ${faction}`,
  skill_points: ({ pilotId }) => `pilot ${pilotId}`,
};

/** One company's ledger, which checks each entry as it is added. */
export class Chain {
  readonly entries: any[] = [];
  private readonly sums = new Map<string, number>();

  get head(): string {
    return this.entries.at(-1)?.hash ?? NO_HASH;
  }

  add(entry: any) {
    const account = ACCOUNTS[entry.asset]!(entry);
    const sum = this.sumOf(account) + entry.amount;
    assert.equal(entry.seq, this.entries.length + 1, 'The ledger has a gap');
    assert.equal(entry.prevHash, this.head, `Entry ${entry.seq} is not chained to the last`);
    assert.equal(entry.hash, hashOf(entry), `Entry ${entry.seq} does not match its hash`);
    assert.ok(Number.isSafeInteger(entry.amount) && entry.amount !== 0, 'An amount is not whole');
    assert.equal(entry.balance, sum, `The balance of entry ${entry.seq} is not the running sum`);
    this.sums.set(account, sum);
    this.entries.push(entry);
  }

  assertBalances({ company, factionPoints, pilots }: any) {
    const shown = new Map<string, number>([
      ...[...this.sums.keys()].filter((key) => key.startsWith('faction')).map((key) => [key, 0]),
      ['treasury', company.treasury],
      ...factionPoints.map(({ faction, points }: any) => [`faction ${faction}`, points]),
      ...pilots.map(({ id, skillPoints }: any) => [`pilot ${id}`, skillPoints]),
    ]);
    for (const [account, balance] of shown) {
      const why = `${company.name}: ${account} is ${balance}, not the sum of its entries`;
      assert.equal(balance, this.sumOf(account), why);
    }
  }

  private sumOf(account: string) {
    return this.sums.get(account) ?? 0;
  }
}

/** Whatever one event moved between two companies left one and reached the other. */
export function assertDealsSumToZero(entries: any[]) {
  const passed = entries.filter(
    ({ category, counterpartyId }) =>
      counterpartyId !== null &&
      ['ransom', 'buy_back', 'trade', 'payment', 'defection'].includes(category),
  );
  for (const { eventId, category } of passed) {
    const sides = passed.filter((entry) => entry.eventId === eventId);
    assert.equal(total(sides), 0, `The ${category} of event ${eventId} does not sum to zero`);
  }
}

export function assertOneOwnerAndOneSeat(rosters: any[]) {
  const ids = rosters.flatMap(({ units, pilots }) => [...units, ...pilots].map(({ id }) => id));
  assert.equal(new Set(ids).size, ids.length, 'A unit or a crew is on two rosters');
  for (const { company, units, pilots } of rosters) {
    for (const rows of [units, pilots]) {
      const tags = rows.flatMap(({ externalId }: any) => externalId ?? []);
      assert.equal(new Set(tags).size, tags.length, `${company.name} has an externalId twice`);
    }
    const byUnit = units
      .filter((unit: any) => unit.pilotId !== null)
      .map((unit: any) => `${unit.pilotId} in ${unit.id}`);
    const byCrew = pilots
      .filter((pilot: any) => pilot.unitId !== null)
      .map((pilot: any) => `${pilot.id} in ${pilot.unitId}`);
    assert.deepEqual(byUnit.sort(), byCrew.sort(), `${company.name}: the seats disagree`);
    assert.ok(
      pilots.every((pilot: any) => pilot.status !== 'captive' || pilot.unitId === null),
      `${company.name}: a captive has a seat`,
    );
    assert.ok(
      pilots.filter((pilot: any) => pilot.commander).length <= 1,
      `${company.name} has two commanders`,
    );
  }
}
