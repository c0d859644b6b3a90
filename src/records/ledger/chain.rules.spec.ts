import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { HASHED_FIELDS, hashOf, NO_HASH } from '../../core/entry-hash';
import { Chain } from './chain.rules';
import { verdictOn } from './verdict.rules';

/** Seals movements into a chain, as a forger with the format could. */
function sealed(movements: object[]) {
  const blank = Object.fromEntries(HASHED_FIELDS.map((field) => [field, null]));
  let prevHash = NO_HASH;
  return movements.map((movement, index) => {
    const chained = { hashVersion: 1, companyId: 'c', seq: index + 1, asset: 'cbills', prevHash };
    const entry: any = { ...blank, ...chained, ...movement };
    return { ...entry, hash: (prevHash = hashOf(entry)) };
  });
}

function judge(entries: unknown[], head: string | null = null) {
  const chain = new Chain(null, head);
  for (const entry of entries) chain.add(entry);
  return verdictOn(chain, null);
}

const MOVEMENTS = [
  { amount: 100, balance: 100 },
  { asset: 'faction_points', faction: '__proto__', amount: 2, balance: 2 },
  { asset: 'faction_points', faction: 'ComStar', amount: -1, balance: -1 },
  { asset: 'skill_points', pilotId: 'p', amount: 1, balance: 1 },
  { amount: -30, balance: 70, pilotId: 'p' },
];
const SOUND = sealed(MOVEMENTS);

it('hashes the example in the docs as the docs say', () => {
  const docs = readFileSync('docs/ledger.md', 'utf8');
  const [, bytes, hash] = /^(\{"actorId".*)$[^]*?have the hash `(\w+)`/m.exec(docs)!;
  expect(hashOf(JSON.parse(bytes))).toBe(hash);
});

it('keeps a balance for the treasury, each faction and each pilot', () => {
  expect(judge(SOUND)).toMatchObject({ ok: true, entries: 5, head: SOUND[4].hash });
});

it('leaves fields that version 1 does not have out of the hash', () => {
  expect(judge(SOUND.map((entry) => ({ ...entry, addedLater: {} }))).ok).toBe(true);
});

it.each([
  ['balance_mismatch', sealed(MOVEMENTS.with(4, { amount: -30, balance: 71 })), 5],
  ['link_broken', SOUND.with(0, sealed([{ amount: 200, balance: 200 }])[0]), 2],
  ['link_broken', sealed([...MOVEMENTS, { companyId: 'other', amount: 1, balance: 1 }]), 6],
  ['entry_missing', [SOUND[1], SOUND[0]], 1],
  ['entry_malformed', [SOUND[0], undefined], 2],
])('finds %s though every hash is right', (code, entries, seq) => {
  expect(judge(entries)).toMatchObject({ ok: false, firstBadSeq: seq, findings: [{ code }] });
});

it('does not accept a head that lies beyond a break', () => {
  const { givenHeadSeq, findings } = judge(SOUND.toSpliced(1, 1), SOUND[4].hash);
  expect(givenHeadSeq).toBeNull();
  expect(findings.map(({ code }) => code)).toEqual(['entry_missing', 'head_not_found']);
});

it('names the entry in which any field has any other value, and never throws', () => {
  const fields = fc.constantFrom(...HASHED_FIELDS, 'hash');
  const values = fc.oneof(fc.anything(), fc.string({ unit: 'binary' }), fc.constant('\ud800'));
  fc.assert(
    fc.property(fc.nat(4), fields, values, (index, field, value) => {
      fc.pre(value !== SOUND[index][field]);
      const changed = SOUND.with(index, { ...SOUND[index], [field]: value });
      return judge(changed).firstBadSeq === index + 1;
    }),
    { seed: 3025, numRuns: 1000 },
  );
});
