import { refusalTo, verdictOn } from '../../test/support/books';
import { attackerOf } from '../../test/support/games';
import { STAGE_NAMES, type StageName, type Washup } from '../core/washup';
import { assertChoicesFit, assertNext, stagesThrough } from './washup.rules';

describe('the order of the stages', () => {
  const atRepairs = attackerOf().at('repairs').washup;
  const closed = attackerOf().finish().washup as Washup;

  it('runs from pay to the roster', () => {
    expect(stagesThrough(attackerOf().washup).join(' ')).toBe(
      'pay faction_points upkeep repairs rescue salvage ' +
        'market upgrades skill_points training recruiting roster',
    );
  });

  it('lets only the next stage run: none that is done, none that is later', () => {
    const refused = (washup: Washup) => (stage: StageName) =>
      verdictOn(() => assertNext(washup, stage)) === 'stage_out_of_order';
    expect(STAGE_NAMES.filter((stage) => !refused(atRepairs)(stage))).toEqual(['repairs']);
    expect(STAGE_NAMES.every(refused(closed))).toBe(true);
  });

  it('lets a run go up to and including the stage named', () => {
    expect(stagesThrough(atRepairs, 'repairs')).toEqual(['repairs']);
    expect(stagesThrough(atRepairs, 'salvage')).toEqual(['repairs', 'rescue', 'salvage']);
  });

  it('refuses a run through a stage that is done, and any run of a closed wash-up', () => {
    expect(verdictOn(() => stagesThrough(atRepairs, 'upkeep'))).toBe('stage_out_of_order');
    expect(verdictOn(() => stagesThrough(closed))).toBe('stage_out_of_order');
  });
});

describe('choices', () => {
  const all = {
    ...{ repair: [], sell: [], buy: [], upgrade: [] },
    ...{ bonus: [], train: [], recruit: [], assign: [] },
  };

  it.each([
    ['repairs', ['/repair']],
    ['market', ['/sell', '/buy']],
    ['upgrades', ['/upgrade']],
    ['skill_points', ['/bonus']],
    ['training', ['/train']],
    ['recruiting', ['/recruit', '/assign']],
  ])('of the %s stage, %j, are refused by a request that does not run it', (name, pointers) => {
    const others = STAGE_NAMES.filter((stage) => stage !== name);
    const refusal = { code: 'invalid_request', pointers };
    expect(refusalTo(() => assertChoicesFit(others, all))).toMatchObject(refusal);
  });

  it.each(['pay', 'faction_points', 'upkeep', 'rescue', 'salvage', 'roster'] as const)(
    'are not offered at the %s stage',
    (stage) => {
      expect(attackerOf().at(stage).options()).toEqual({});
    },
  );
});

describe('a penniless company', () => {
  it('finishes all twelve stages on the defaults, in debt by its upkeep', () => {
    const results = { a: { fate: 'wrecked' } } as const;
    const books = attackerOf({ treasury: 0, pay: 0, outcome: 'failure', results }).finish();
    expect(books.company).toMatchObject({ treasury: -90_000, openWashupId: null });
  });
});
