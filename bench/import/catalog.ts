import { stringify } from 'csv-stringify/sync';
import { DEFAULT_RULEBOOK } from '../../src/core/rulebook';

const KINDS = [
  { type: 'mech' },
  { type: 'mech' },
  { type: 'mech' },
  { type: 'vehicle', motive: 'tracked' },
  { type: 'aerospace' },
  { type: 'battle_armor', troopers: 4 },
];
const MODELS_EACH = 7;
const FACTIONS = DEFAULT_RULEBOOK.factions.map(({ name }) => name);
const COLUMNS = 'chassis,model,type,motive,tons,cost,tech_base,battle_value,year,troopers,factions';

/** An invented catalog in our own CSV. Every row is a design, sold by up to eight factions. */
export function inventedCatalog(designs: number): Buffer {
  const rows = Array.from({ length: designs }, (_, index) => {
    const family = Math.floor(index / MODELS_EACH);
    return {
      ...KINDS[family % KINDS.length],
      chassis: `Sample ${((family * 7919) % 100_003).toString(36)}`,
      model: `SMP-${index % MODELS_EACH}X`,
      tons: 20 + 5 * (family % 17),
      cost: 1_000_000 + 1237 * index,
      tech_base: family % 4 === 0 ? 'clan' : 'inner_sphere',
      battle_value: 500 + (index % 2000),
      year: 2750 + (index % 400),
      factions: FACTIONS.slice(index % 5, (index % 5) + (index % 9)).join('|'),
    };
  });
  return Buffer.from(stringify(rows, { header: true, columns: COLUMNS.split(',') }));
}
