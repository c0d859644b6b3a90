import { UNIT_TYPES } from '../../core/design';
import { BEST_SKILL, WORST_SKILL } from '../../core/pilot';
import { GAMES, SCENARIO_KINDS } from '../scenarios/scenario.rules';
import { DAMAGE_FIELDS, MAX_DAMAGE } from './damage-fields.rules';
import { FORMATIONS } from './withdrawal.rules';

export const TABLE_OPTIONS = {
  scenarios: SCENARIO_KINDS.map((kind) => {
    const { title, description, game, players } = GAMES[kind];
    return { kind, title, description, game, players };
  }),
  unitTypes: UNIT_TYPES.map((type) => ({
    type,
    damage: DAMAGE_FIELDS[type].map((field) => ({ field, max: MAX_DAMAGE[field] })),
    formations: type === 'infantry' ? [...FORMATIONS] : [],
  })),
  bestSkill: BEST_SKILL,
  worstSkill: WORST_SKILL,
};
