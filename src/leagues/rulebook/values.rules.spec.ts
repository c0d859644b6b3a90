import { RULES, rulesWith } from '../../../test/support/books';
import { changesBetween, originsOf } from './values.rules';

describe('the origin of a value', () => {
  it("is the campaign's for these, and the house's for all the rest", () => {
    const origins = Object.entries(originsOf(RULES, RULES));
    const notHouse = origins.filter(([, origin]) => origin !== 'house');
    const campaign = [
      ...['founding.crews', 'missions.maxUnits', 'missions.defenderHoldsField'],
      ...['pay.percent.success', 'pay.percent.failure', 'pay.clubBonus', 'pay.paintedBonus'],
      ...['factionPoints.floor', 'factionPoints.purchaseValue'],
      ...['upkeep.transportPerTon', 'upkeep.maintenancePercent'],
      ...['rescue.target', 'rescue.targetWithProbe', 'rescue.persuadeTarget'],
      ...['market.bannedTech', 'market.bannedTypes'],
      ...['upgrades.markupPercent', 'upgrades.minimumPercent'],
      ...['skills.participationPoints', 'skills.excellencePoints', 'skills.maxGap'],
      ...['skills.raidPoints.small', 'skills.raidPoints.medium', 'skills.raidPoints.large'],
      ...['skills.costToReach.piloting.4', 'recruiting.fee', 'recruiting.patienceGames'],
      ...['recruiting.gunnery', 'recruiting.piloting'],
    ];
    expect(Object.fromEntries(notHouse)).toEqual(
      Object.fromEntries(campaign.map((path) => [path, 'campaign'])),
    );
  });

  it("is the league's where the league has changed or added it, and only there", () => {
    const patch = {
      pay: { clubBonus: 1, paintedBonus: 50_000 },
      clauses: { token: { points: 0 } },
    };
    const origins = Object.entries(originsOf(RULES, rulesWith(patch)));
    expect(origins.filter(([, origin]) => origin === 'league').map(([path]) => path)).toEqual([
      'pay.clubBonus',
      'clauses.token.points',
    ]);
  });
});

describe('the changes between two versions', () => {
  it('are none between copies', () => {
    expect(changesBetween(RULES, JSON.parse(JSON.stringify(RULES)))).toEqual([]);
  });

  it('give each value before and after, a list whole, and null for one that is missing', () => {
    const patch = { market: { bannedTech: [] }, clauses: { half_salvage: null } };
    expect(changesBetween(RULES, rulesWith(patch))).toEqual([
      { path: 'market.bannedTech', from: ['clan', 'mixed'], to: [] },
      { path: 'clauses.half_salvage.points', from: 1, to: null },
      { path: 'clauses.half_salvage.salvageRights', from: 50, to: null },
    ]);
  });
});
