import { DAVION, design, RULES, verdictOn } from '../../../test/support/books';
import { factionNamed, sells } from './factions.rules';

describe('naming a faction', () => {
  it.each(['Federated Suns', '  federated SUNS ', 'Davion', 'DAVION'])('finds it by %j', (name) => {
    expect(factionNamed(RULES, name).name).toBe(DAVION);
  });

  it.each(['Inner Sphere General', 'Federated', 'Clan Wolf', ''])('refuses %j', (name) => {
    expect(verdictOn(() => factionNamed(RULES, name))).toBe('unknown_faction');
  });
});

describe('whether Davion sells a design', () => {
  const davion = factionNamed(RULES, DAVION);

  it.each([
    [['Federated Suns'], true],
    [['Kurita', ' dAVION '], true],
    [['inner sphere general'], true],
    [['Federated Suns (Crucis March)'], true],
    [['FEDERATED SUNS [3050]'], true],
    [['Davion (Crucis March)'], false],
    [['Inner Sphere General (3050)'], false],
    [['Federated Suns Militia'], false],
    [['Federated Suns (Crucis March) Militia'], false],
    [['Pirates (Federated Suns)'], false],
    [['Periphery General'], false],
    [[], false],
  ])('listed for %j is %s', (factions, sold) => {
    expect(sells(RULES, davion, design('mech', { factions }))).toBe(sold);
  });
});

describe('a faction with brackets in its own name', () => {
  const exiles = { name: 'Clan Wolf (in Exile)', aliases: [], groups: [] };

  it.each([
    ['Clan Wolf (in Exile)', true],
    ['Clan Wolf (in Exile) (3067)', true],
    ['Clan Wolf (3067)', false],
    ['Clan Wolf', false],
  ])('sells a design listed for %j: %s', (listing, sold) => {
    expect(sells(RULES, exiles, design('mech', { factions: [listing] }))).toBe(sold);
  });
});
