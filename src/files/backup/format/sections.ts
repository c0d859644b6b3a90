import type { ObjectLiteral } from 'typeorm';
import { DEAL_KINDS, DEAL_STATUSES } from '../../../core/deal';
import type { Design } from '../../../core/design';
import { ASSETS, CATEGORIES } from '../../../core/entry';
import { EVENT_KINDS } from '../../../core/event';
import { ROLES } from '../../../core/league';
import { refusalFrom } from '../../../core/refusal';
import { STAGE_NAMES } from '../../../core/washup';
import { screen } from '../../../http/input/json-body';
import { readAs } from '../../../http/input/validate';
import { RulesDto } from '../../../leagues/rulebook/rules.dto';
import * as table from '../../../store/entities';
import type { Table } from '../../../store/table-sql';
import { MISSION } from './mission-shapes';
import * as roster from './roster-shapes';
import { playable, SCENARIO } from './scenario-shapes';
import * as is from './shape';

/** The rows of one table. A backup holds exactly the `fields`. */
export interface Section {
  name: string;
  table: Table;
  fields: string[];
  shape: is.Shape;
  /** SQL that picks and orders the rows of league `$1`. */
  clauses: string;
}

const { companyId, leagueId, memberId, LEAGUE_RECORD } = roster;

const inLeague = (order: string): string => `WHERE league_id = $1 ORDER BY ${order}`;
const inCompanies = (order: string): string =>
  `WHERE company_id IN (SELECT id FROM companies WHERE league_id = $1) ORDER BY company_id, ${order}`;

/** A column that is added to an entity fails to compile here: the format needs a new version. */
function section<Row extends ObjectLiteral>(
  name: string,
  of: Table<Row>,
  clauses: string,
  shapes: is.Shapes<NoInfer<Row>>,
  asWhole: is.Shape = () => null,
): Section {
  const byField = is.objectOf(shapes);
  const shape: is.Shape = (row, onReference) =>
    byField(row, onReference) ?? asWhole(row, onReference);
  return { name, table: of, clauses, fields: Object.keys(shapes), shape };
}

const rules: is.Shape = (value, onReference) => {
  const unfit = is.anyObject(value, onReference);
  if (unfit !== null) return unfit;
  const rulebook = value as object;
  const hazard = refusalFrom(screen.bind(null, rulebook));
  if (hazard) return `.${hazard.message}`;
  const [fault] = readAs(RulesDto, rulebook).faults;
  return fault ? `${fault.pointer.replaceAll('/', '.')} ${fault.detail}` : null;
};

/** Each comes after those that the database needs first. */
export const SECTIONS: readonly Section[] = [
  // Its place among the server's leagues is the server's to give.
  section<Omit<table.LeagueEntity, 'seq'>>('leagues', table.LeagueEntity, 'WHERE id = $1', {
    id: is.id,
    name: is.text,
    public: is.flag,
    rulebookVersion: is.whole,
    eventCount: is.whole,
    createdAt: is.time,
    lastEventAt: is.time,
  }),
  section('rulebooks', table.RulebookEntity, inLeague('version'), {
    leagueId,
    version: is.whole,
    rules,
    createdAt: is.time,
  }),
  section('members', table.MemberEntity, inLeague('seq'), {
    ...LEAGUE_RECORD,
    seq: is.whole,
    name: is.text,
    role: is.oneOf(ROLES),
    tokenHash: is.orNull(is.like('a SHA-256 hash', /^[0-9a-f]{64}$/)),
  }),
  // The columns that the catalog is searched by are worked out again.
  section<Design>('designs', table.DesignEntity, inLeague('id'), {
    ...LEAGUE_RECORD,
    ...roster.DESIGN_FACTS,
    factions: is.listOf(is.text),
    battleValue: is.orNull(is.whole),
    year: is.orNull(is.whole),
  }),
  section('companies', table.CompanyEntity, inLeague('seq'), roster.COMPANY),
  section('faction_points', table.FactionPointsEntity, inCompanies('faction COLLATE "C"'), {
    companyId,
    faction: is.text,
    points: is.whole,
  }),
  section('units', table.UnitEntity, inLeague('id'), roster.UNIT),
  section('pilots', table.PilotEntity, inLeague('id'), roster.PILOT),
  section('missions', table.MissionEntity, inLeague('seq'), MISSION),
  section('washups', table.WashupEntity, inLeague('id'), roster.WASHUP),
  section('deals', table.DealEntity, inLeague('seq'), {
    ...LEAGUE_RECORD,
    seq: is.whole,
    kind: is.oneOf(DEAL_KINDS),
    status: is.oneOf(DEAL_STATUSES),
    price: is.whole,
    pilotId: is.orNull(roster.pilotId),
    unitId: is.orNull(roster.unitId),
    proposedBy: is.orNull(companyId),
    payerId: companyId,
    payeeId: is.orNull(companyId),
    createdAt: is.time,
    closedAt: is.orNull(is.time),
  }),
  section('scenarios', table.ScenarioEntity, inLeague('seq'), SCENARIO, playable),
  section('events', table.EventEntity, inLeague('seq'), {
    ...LEAGUE_RECORD,
    seq: is.whole,
    kind: is.oneOf(EVENT_KINDS),
    actorId: is.orNull(memberId),
    companyIds: is.listOf(companyId),
    missionId: is.orNull(roster.missionId),
    subjectIds: is.listOf(is.id),
    summary: is.text,
    reason: is.orNull(is.text),
    conflictOfInterest: is.flag,
    undoes: is.orNull(is.ref(table.EventEntity)),
    changes: is.listOf(roster.change),
    recordedAt: is.time,
  }),
  section('ledger_entries', table.EntryEntity, inCompanies('seq'), {
    hashVersion: is.whole,
    companyId,
    seq: is.whole,
    asset: is.oneOf(ASSETS),
    amount: is.whole,
    balance: is.whole,
    category: is.oneOf(CATEGORIES),
    explanation: is.text,
    stage: is.orNull(is.oneOf(STAGE_NAMES)),
    missionId: is.orNull(roster.missionId),
    unitId: is.orNull(roster.unitId),
    pilotId: is.orNull(roster.pilotId),
    faction: is.orNull(is.text),
    counterpartyId: is.orNull(companyId),
    corrects: is.orNull(is.whole),
    rulebookVersion: is.whole,
    actorId: memberId,
    eventId: is.ref(table.EventEntity),
    recordedAt: is.time,
    prevHash: is.text,
    hash: is.text,
  }),
];
