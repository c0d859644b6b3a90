import type { Layout } from '../sheets/sheet';

/** In the order in which they claim a heading that several could have, such as "Name". */
const HEADINGS = {
  chassis: 'chassis, design, mech, battlemech, unit, unit name, machine, vehicle, name',
  model: 'model, variant, configuration, config',
  type: 'type, unit type',
  pilot: 'pilot, pilot name, crew, crew name, mechwarrior, mekwarrior, warrior, name',
  unit_name: 'unit name, unit, nickname, name',
  cost: 'cost, list price, unit cost, price',
  damage: 'damage, damage category, condition',
  armor_damaged: 'armor damaged, armour damaged, armor damage, armour damage',
  internal_damaged: 'internal damaged, internal damage, structure damage',
  locations_lost: 'locations lost, lost locations, limbs lost',
  engine_hits: 'engine hits',
  gyro_hits: 'gyro hits',
  motive_hits: 'motive hits',
  troopers_lost: 'troopers lost, lost troopers, casualties',
  wrecked: 'wrecked, wreck',
  games_out: 'games out, sits out, sitting out',
  skills: 'skills, skill, g/p, gunnery/piloting, pilot skills',
  gunnery: 'gunnery, gunnery skill, gun, g',
  piloting: 'piloting, piloting skill, driving, pil, p',
  skill_points: 'skill points, sp, xp, experience, experience points',
  commander: 'commander, is commander, co, leader',
  trade: 'trade',
  crew_status: 'crew status, pilot status',
  seat_floor: 'seat floor',
  games_waited: 'games waited',
  crew_number: 'crew number',
  treasury: 'treasury, cash, funds, balance, war chest',
  faction: 'faction, employer',
  faction_points: 'faction points, fp, points',
};

export type RosterColumn = keyof typeof HEADINGS;

export const ROSTER_LAYOUT: Layout<RosterColumn> = { headings: HEADINGS, required: ['chassis'] };
