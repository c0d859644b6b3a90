import {
  type Effect,
  type EventKind,
  GAME_CORRECTIONS,
  type LeagueEvent,
  predatesChain,
} from '../../core/event';
import type { Mission } from '../../core/mission';
import { Refusal, refusalOf } from '../../core/refusal';
import { takenBackBy } from '../../salvage/stories/story.rules';

const REWOUND: readonly EventKind[] = [
  'mission_confirmed',
  'mission_forfeited',
  ...GAME_CORRECTIONS,
  'deal_settled',
  'captive_given_up',
  'captive_released',
  'persuasion_rolled',
  'company_folded',
  'company_adjusted',
  'roster_imported',
];

export interface Aftermath {
  /** Every later event that names one of the target's companies or starts a season, oldest first. */
  later: readonly LeagueEvent[];
  /** The missions that the target and those events name, as they are now. */
  missions: readonly Mission[];
}

export interface Plan {
  /** The events to take back, oldest first. */
  events: LeagueEvent[];
  /** The effects on missions and deals that must be reverted. */
  effects: Effect[];
  /** Missions that were signed after the target, and no longer bind the signers. They stay as they are. */
  calledOff: string[];
}

/** Decides which events a rewind reverses, or refuses and lists the events that block it. */
export function planRewind(target: LeagueEvent, aftermath: Aftermath): Plan {
  const { later, missions } = aftermath;
  const takenBack = new Set(later.flatMap(takenBackBy));
  if (!REWOUND.includes(target.kind)) {
    refuse(
      "Rewind takes back a confirmation, a forfeit, a settled deal, a captive's fate, a fold, an import or a correction. What a company did by itself is undone",
    );
  }
  if (takenBack.has(target.id)) refuse('That event has been taken back already');

  const ours = (companyId: string): boolean => target.companyIds.includes(companyId);
  const calledOff = missions
    .filter((mission) => bindsNone(mission, ours) && isSignedAfter(later, mission.id, ours))
    .map(({ id }) => id);
  const isSince = (id: string): boolean => later.some((event) => event.id === id);
  // Ignore an undone or rewound event together with the event that reversed it.
  const standing = later.filter(
    (event) =>
      // Who runs a company is no part of its books, and stays as it is.
      event.kind !== 'company_handed_over' &&
      !takenBack.has(event.id) &&
      !(takenBackBy(event).length > 0 && takenBackBy(event).every(isSince)),
  );
  const live = standing.filter((event) => !isOnlyAbout(calledOff, event, ours));

  const ourMissionIds = missions
    .filter(
      ({ id, companyIds }) => companyIds.every(ours) && !later.some((event) => made(event, id)),
    )
    .map(({ id }) => id);
  const isOurs = (event: LeagueEvent): boolean => {
    const changed = booksChangedBy(event);
    if (changed.length > 0) return changed.some(ours);
    return event.dealIds.length > 0 || event.missionIds.some((id) => ourMissionIds.includes(id));
  };
  const events = [
    target,
    ...live.filter((event) => event.kind === 'season_started' || isOurs(event)),
  ];
  refuseInTheWay(
    target,
    events.flatMap((event) => obstacleIn(event, target, ours) ?? []),
  );

  // An undo does not reopen the offers that its event lapsed, so deal effects are taken from undone
  // events too.
  const outsidersDealIds = live
    .filter((event) => !events.includes(event))
    .flatMap(({ dealIds }) => dealIds);
  const deals = [target, ...later].flatMap(({ effects }) =>
    effects.filter(({ record, id }) => record === 'deal' && !outsidersDealIds.includes(id)),
  );
  const games = events.flatMap(({ effects }) =>
    effects.filter(({ record, id }) => record === 'mission' && !calledOff.includes(id)),
  );
  return { events, effects: [...games, ...deals], calledOff };
}

function made({ effects }: LeagueEvent, id: string): boolean {
  return effects.some((effect) => effect.id === id && effect.before === null);
}

function booksChangedBy(event: LeagueEvent): string[] {
  if (predatesChain(event)) return event.companyIds;
  return event.effects.filter(({ record }) => record === 'company').map(({ id }) => id);
}

type IsOurs = (companyId: string) => boolean;

/** Whether a mission was called off or forfeited, or lacks the signatures of the companies being rewound. */
function bindsNone({ state, contracts }: Mission, ours: IsOurs): boolean {
  if (state === 'cancelled' || state === 'forfeited') return true;
  return (
    state === 'proposed' &&
    !contracts.some(({ signed, companyId }) => signed && ours(companyId ?? ''))
  );
}

/** The event's changes to `openMissionId` for the companies being rewound. */
function signaturesIn({ effects }: LeagueEvent, ours: IsOurs): { from: unknown; to: unknown }[] {
  return effects
    .filter(
      ({ record, id, after }) =>
        record === 'company' && ours(id) && after && 'openMissionId' in after,
    )
    .map(({ before, after }) => ({ from: before?.openMissionId, to: after?.openMissionId }));
}

/**
 * Whether the companies being rewound signed the mission only after the target, and have all been
 * released from it since.
 */
function isSignedAfter(later: readonly LeagueEvent[], missionId: string, ours: IsOurs): boolean {
  const signatures = later.flatMap((event) => signaturesIn(event, ours));
  const count = (end: 'from' | 'to'): number =>
    signatures.filter((each) => each[end] === missionId).length;
  return count('to') > 0 && count('to') === count('from');
}

/**
 * Whether the event only signed or released those missions, as far as the companies being
 * rewound are concerned.
 */
function isOnlyAbout(calledOff: readonly string[], event: LeagueEvent, ours: IsOurs): boolean {
  if (!event.missionIds.some((id) => calledOff.includes(id))) return false;
  const foldsOneOfOurs = event.effects.some(
    ({ record, id, after }) => record === 'company' && ours(id) && after && 'status' in after,
  );
  return !foldsOneOfOurs && !event.effects.some(({ record }) => record === 'pilot');
}

/** An event, and why it stops a rewind. */
export interface Obstacle {
  event: LeagueEvent;
  why: string;
}

function obstacleIn(event: LeagueEvent, target: LeagueEvent, ours: IsOurs): Obstacle | null {
  const because = (why: string): Obstacle => ({ event, why });
  if (event.kind === 'season_started') return because('closed the season');
  if (predatesChain(event) && /^(mission_|deal_|company_folded)/.test(event.kind)) {
    return because('was stored by version 1, which did not record all that it changed');
  }
  if (event === target) return null;
  if (takenBackBy(event).length > 0) return because('took back an earlier event');
  const signsAnother = signaturesIn(event, ours).some(
    ({ to }) => to !== null && to !== target.missionId,
  );
  if (signsAnother) return because('is a signature for another game');
  return booksChangedBy(event).every(ours) ? null : because('involves another company');
}

/** What an organizer can do in place of rewinding an event. */
function adviceFor({ kind, missionId }: LeagueEvent): string {
  if (kind === 'company_folded') {
    return "Take back what is in the way, or let the owner play on with a new company and adjust that one's books";
  }
  if (kind === 'mission_forfeited') {
    return "Take back what is in the way, or adjust the current season's league points instead";
  }
  if (missionId === null) return 'Take back what is in the way, or adjust the books instead';
  return 'Amend or void the game, or adjust the books, instead';
}

export function refuseInTheWay(target: LeagueEvent, obstacles: readonly Obstacle[]): void {
  if (obstacles.length === 0) return;
  const faults = obstacles.map(({ event, why }) => ({
    pointer: `/events/${event.id}`,
    detail: `Event ${event.seq} (${event.summary}) ${why}`,
  }));
  const { message } = refusalOf('cannot_rewind', faults);
  throw new Refusal('cannot_rewind', `${message}. ${adviceFor(target)}`, faults);
}

function refuse(detail: string): never {
  throw new Refusal('cannot_rewind', detail);
}
