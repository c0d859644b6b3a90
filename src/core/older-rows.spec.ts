import type { Effect } from './event';
import { upgradeEffect, upgradeRow } from './older-rows';

const effect = (record: Effect['record'], before: any, after: any): Effect => ({
  record,
  id: 'a',
  before,
  after,
});

describe('a row from before a field existed', () => {
  it('gains it, at any depth, and keeps any value that it has', () => {
    const contracts = [
      { force: [{}, { adjustedBattleValue: 2 }] },
      { force: [], choseEmployer: true },
    ];
    const row = upgradeRow('mission', { contracts });
    expect(row.briefing).toBe('');
    expect(row.contracts).toEqual([
      { force: [{ adjustedBattleValue: null }, { adjustedBattleValue: 2 }], choseEmployer: false },
      { force: [], choseEmployer: true },
    ]);
    expect(upgradeRow('unit', { notes: null })).toEqual({ notes: null, externalId: null });
  });

  it('gains it in the effect that made or removed it', () => {
    const gained = { notes: '', externalId: null };
    expect(upgradeEffect(effect('unit', null, {}))).toEqual(effect('unit', null, gained));
    expect(upgradeEffect(effect('unit', {}, null))).toEqual(effect('unit', gained, null));
  });

  it('gains it in any other effect only inside a document, which a rewind puts back whole', () => {
    expect(
      upgradeEffect(effect('mission', { contracts: [{ pay: 1 }] }, { contracts: null })),
    ).toEqual(
      effect('mission', { contracts: [{ pay: 1, choseEmployer: false }] }, { contracts: null }),
    );
  });
});
