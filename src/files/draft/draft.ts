import { designName, isTroops } from '../../core/design';
import { LIMITS } from '../../core/limits';
import { enemyOf, leadOf, type Mission, type Side, SIDES } from '../../core/mission';
import type { Rulebook } from '../../core/rulebook';
import type { NameIndex } from '../../leagues/designs/name-index';
import { isFieldOpen } from '../../missions/reports/report.rules';
import { givingWay } from '../../store/give-way';
import type { IndexedDesign } from '../catalog/catalog-index';
import { movingAs } from '../mul/movement';
import type { Entity, Mul, OnFoot } from '../mul/mul';
import { quoted } from '../reading/file-faults';
import { type FileWarning, warning, warningsAbout } from '../reading/warning';
import type { ReportDraftDto, UnmatchedDto } from './draft.dto';
import { endingOf } from './fate';
import { type Victims, victimsOf } from './kills';
import { type Fielded, type Match, matchUnits, type Stray } from './matching';

export interface Setting {
  mission: Mission;
  rules: Rulebook;
  fielded: Fielded[];
  /** Our ids for those in the file that are units of the league, signed or not. */
  ownIds: ReadonlyMap<Entity, string>;
  /** Needed only against a guest, whose wrecks are known by design. */
  catalog: NameIndex<IndexedDesign>;
}

const STRAY_REASONS: Record<Stray['code'], string> = {
  not_in_force: 'No unit left in either signed force has its id or its name',
  ambiguous: "Its name fits more than one unit, and the crew's name does not settle which",
  repeated: 'A unit earlier in the file has the same id',
};

/**
 * Drafts a battle report without its outcomes, with warnings for whatever the file leaves
 * uncertain.
 */
export async function draftReport(mul: Mul, game: Setting): Promise<ReportDraftDto> {
  const { matches, strays } = await matchUnits(mul.entities, game.fielded, game.ownIds);
  const draft: ReportDraftDto = {
    report: { attacker: { units: [], wrecks: [] }, defender: { units: [], wrecks: [] } },
    unmatched: [],
    warnings: fileWarnings(mul, game),
  };
  const saver = saversSide(matches, mul);
  const friends = new Set(
    matches.filter(({ unit }) => unit.side === saver).map(({ entity }) => entity),
  );
  const { killers, stopped, unplaced } = await victimsOf(
    mul.kills,
    mul.entities.filter((entity) => mayBeEnemy(entity) && !friends.has(entity)),
  );
  const creditFor = (victim: Entity, side: Side): { destroyedBy?: string } => {
    const killer = killers.get(victim);
    const [shooter, other] = matches.filter(
      ({ entity, unit }) => killer && entity.externalId === killer && unit.side === enemyOf(side),
    );
    return shooter && !other ? { destroyedBy: shooter.unit.pilotId } : {};
  };
  const walkers = new Set(mul.onFoot);
  for await (const unit of givingWay(game.fielded)) {
    const match = matches.find((each) => each.unit === unit);
    if (!match) {
      const detail = `${unit.name} was not found in the file; left out, it counts as unharmed`;
      draft.warnings.push(warning('unit_missing', detail, unit));
      continue;
    }
    const onFoot = claimWalker(walkers, match.entity, unit.pilotId);
    const friendly = saver && saver === unit.side;
    const listed = { killed: killers.has(match.entity), stopped: stopped.has(match.entity) };
    const { caveats, ...result } = endingOf(match.entity, unit, { friendly, onFoot, ...listed });
    const credit = creditFor(match.entity, unit.side);
    draft.report[unit.side].units.push({ unitId: unit.unitId, ...result, ...credit });
    const place = { ...unit, line: match.entity.line };
    draft.warnings.push(
      ...warningsAbout(unit.name, [...matchCaveats(match, mul), ...caveats], place),
    );
  }
  const guest = SIDES.find((side) => leadOf(game.mission, side).guest !== null);
  const guestGame = guest && { guest, saver, designs: game.catalog, walkers, killers, creditFor };
  for await (const stray of givingWay(strays)) {
    const { entity, code } = stray;
    const theirs = code === 'not_in_force' && !game.ownIds.has(entity);
    const isWreck = guestGame && theirs && addWreck(draft, entity, guestGame);
    if (!isWreck) draft.unmatched.push(unmatchedView(stray));
  }
  for (const { name, line, dead } of walkers) {
    const detail = `${name ?? 'Somebody'} is ${dead ? 'dead' : 'on foot'}, and from no matched unit`;
    draft.warnings.push(warning('crew_on_foot', detail, { line }));
  }
  for (const { label, line } of unplaced) {
    const detail = `The kill of ${quoted(label)} fits no enemy in the file, or several; check their fates`;
    draft.warnings.push(warning('kill_unmatched', detail, { line }));
  }
  return draft;
}

function fileWarnings({ fromMekBay, isRecord }: Mul, { rules, mission }: Setting): FileWarning[] {
  const holder = 'The file does not say who holds the field; add fieldHeldBy with the outcomes';
  const mekBay = 'MekBay leaves out ejections, deaths, and motive hits; check every unit';
  const plain =
    "This is a plain list, not a battle's record. It cannot tell who left the field, who made a kill, " +
    "or that a unit with no fatal damage was lost. If it is MegaMek's salvage.mul, every unit in it is a wreck";
  return [
    ...(isFieldOpen(rules, mission) ? [warning('field_holder_unknown', holder)] : []),
    ...(isRecord ? [] : [warning('plain_list', plain)]),
    ...(fromMekBay ? [warning('partial_file', mekBay)] : []),
  ];
}

/**
 * Infers which side saved the file: `survivors` and `allies` are on that side, and `retreated` on
 * the other.
 */
function saversSide(matches: Match[], { kills }: Mul): Side | null {
  const sides = matches.flatMap(({ entity: { section }, unit: { side } }) => {
    if (section === 'retreated') return [enemyOf(side)];
    return section === 'survivors' || section === 'allies' ? [side] : [];
  });
  // If that side was wiped out, use the kills instead: the file lists only the kills that it made.
  const killers = matches.filter(({ entity }) =>
    kills.some(({ killer }) => killer !== null && killer === entity.externalId),
  );
  const [side = null, other] = new Set(
    sides.length > 0 ? sides : killers.map(({ unit }) => unit.side),
  );
  return other ? null : side;
}

function mayBeEnemy({ section }: Entity): boolean {
  return section !== 'survivors' && section !== 'allies';
}

/**
 * Finds a unit's crew among the people on foot. Names are not unique, so a name match counts only
 * if the crew ejected.
 */
function claimWalker(walkers: Set<OnFoot>, { crew }: Entity, pilotId?: string): OnFoot | undefined {
  const all = [...walkers];
  const ids = [crew?.externalId, pilotId].filter(Boolean);
  const [namesake, other] = crew?.ejected ? all.filter(({ name }) => name === crew.name) : [];
  const strangers = other !== undefined || Boolean(namesake?.externalId && crew?.externalId);
  const walker =
    all.find(({ externalId }) => ids.includes(externalId)) ?? (strangers ? undefined : namesake);
  if (walker) walkers.delete(walker);
  return walker;
}

function matchCaveats({ entity, byId }: Match, { isRecord }: Mul): FileWarning[] {
  const named = `matched by name to the ${designName(entity)} on line ${entity.line}`;
  const absent = isRecord && entity.neverDeployed;
  return [
    ...(byId ? [] : [warning('matched_by_name', named)]),
    ...(absent ? [warning('never_deployed', 'it never reached the map')] : []),
  ];
}

interface GuestGame {
  guest: Side;
  saver: Side | null;
  designs: NameIndex<IndexedDesign>;
  walkers: Set<OnFoot>;
  killers: Victims['killers'];
  creditFor: (victim: Entity, side: Side) => { destroyedBy?: string };
}

/**
 * Adds an unmatched unit as the guest's wreck, if it is a known design that was left on the field.
 */
function addWreck(draft: ReportDraftDto, entity: Entity, game: GuestGame): boolean {
  const { guest, saver, designs, walkers } = game;
  const { wrecks } = draft.report[guest];
  const [design, other] = movingAs(designs.find(entity).found, entity.movement);
  if (!design || other || isTroops(design) || wrecks.length >= LIMITS.listItems) return false;
  const { fate, damage, caveats } = endingOf(entity, design, {
    friendly: saver && saver === guest,
    onFoot: undefined,
    killed: game.killers.has(entity),
  });
  if (fate !== 'wrecked' && fate !== 'abandoned') return false;
  claimWalker(walkers, entity);
  wrecks.push({ designId: design.id, fate, damage, ...game.creditFor(entity, guest) });
  const taken = warning('guest_wreck', "it is in no signed force, and is taken as the guest's");
  const { line } = entity;
  draft.warnings.push(...warningsAbout(designName(design), [taken, ...caveats], { line }));
  return true;
}

function unmatchedView({ entity, code }: Stray): UnmatchedDto {
  const { line, section, chassis, model, externalId, crew } = entity;
  const [pilotName, reason] = [crew?.name ?? null, STRAY_REASONS[code]];
  return { line, section, chassis, model, externalId, pilotName, code, reason };
}
