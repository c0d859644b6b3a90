import { isNamePart, unitTypeNamed } from '../reading/vocabulary';
import { isCBills } from '../sheets/numbers';
import type { Layout } from '../sheets/sheet';
import { hasSkills, isHangar, refusePersonnel } from './mekhq';

/**
 * Each column's accepted headings. Earlier columns win an ambiguous heading such as "Name". Columns
 * with none are used only for one program's export.
 */
const HEADINGS = {
  chassis: 'chassis, design, mech, mech name, battlemech, unit, unit name, machine, vehicle, name',
  model: 'model, variant, model number, configuration, config',
  type: 'type, unit type',
  subtype: 'subtype',
  pilot: 'pilot, pilot name, crew, crew name, mechwarrior, mekwarrior, warrior, name',
  unit_name: 'unit name, unit, nickname, name',
  cost: 'cost, list price, unit cost, price',
  damage: 'damage, damage category, condition',
  armor_damaged: 'armor damaged, armour damaged, armor damage, armour damage',
  internal_damaged: 'internal damaged, internal damage, structure damage',
  internal_points: '',
  mekhq_status: '',
  mekhq_condition: '',
  locations_lost: 'locations lost, lost locations, limbs lost',
  engine_hits: 'engine hits',
  gyro_hits: 'gyro hits',
  motive_hits: 'motive hits',
  troopers_lost: 'troopers lost, lost troopers, casualties',
  wrecked: 'wrecked, wreck',
  destroyed: '',
  games_out: 'games out, sits out, sitting out',
  skills:
    'skills, skill, g/p, gunnery/piloting, gunnery/pilot, gun/pil, gun/pilot, skills g/p, pilot skills',
  piloting_then_gunnery: 'p/g, piloting/gunnery, pilot/gunnery, pil/gun, pilot/gun, skills p/g',
  gunnery: 'gunnery, gunnery skill, gun, g',
  piloting: 'piloting, piloting skill, driving, pil, p',
  skill_points: 'skill points, sp, xp, experience, experience points',
  commander: 'commander, is commander, co, leader',
  trade: 'trade',
  crew_status: 'crew status, pilot status',
  seat_floor: 'seat floor',
  games_waited: 'games waited',
  crew_number: 'crew number',
  unit_external_id: 'unit external id, external id',
  crew_external_id: 'crew external id, pilot external id',
  // The whole league reads notes, so a plain "Notes" or "Comments", which may be private, is not read.
  unit_notes: 'unit notes',
  crew_notes: 'crew notes, pilot notes',
  company_notes: 'company notes',
  treasury: 'treasury, cash, funds, balance, war chest',
  faction: 'faction, employer',
  faction_points: 'faction points, fp, points',
};

export type RosterColumn = keyof typeof HEADINGS;

const MEKBAY_FORCE = {
  destroyed: 'destroyed',
  internal_damaged: '',
  internal_points: 'internal damage, structure damage',
};

const MEKHQ_HANGAR = {
  chassis: 'name',
  pilot: '',
  damage: '',
  mekhq_status: 'status',
  mekhq_condition: 'condition',
};

const isSkillRange = (words: string): boolean => /^(?:\d ?[-–] ?\d|base|current)$/i.test(words);

export const ROSTER_LAYOUT: Layout<RosterColumn> = {
  headings: HEADINGS,
  remarks: {
    chassis: isNamePart,
    pilot: (words) => /^(?:call ?sign|nickname|rank|(?:full )?name)$/i.test(words),
    type: unitTypeNamed,
    cost: isCBills,
    treasury: isCBills,
    seat_floor: isCBills,
    damage: (words) => /^(?:none|light|moderate|heavy|wrecked|current)$/i.test(words),
    piloting_then_gunnery: (words) => /^(?:pilot )?skills?$/i.test(words),
    gunnery: isSkillRange,
    piloting: isSkillRange,
  },
  required: ['chassis'],
  telling: (header) => (hasSkills(header) ? ['model'] : ['model', 'skills', 'gunnery']),
  // A list of units with no crews may be those of another sheet, or the choices for a drop-down.
  tableKind: (header) => hasSkills(header) || [...header.places.keys()].join(),
  dialectOf(header) {
    if (isHangar(header)) return MEKHQ_HANGAR;
    refusePersonnel(header);
    const isMekBay = ['armordamage', 'destroyed'].every((key) => header.keys.includes(key));
    return isMekBay ? MEKBAY_FORCE : undefined;
  },
};
