import { Injectable } from '@nestjs/common';
import { type Books, byId } from '../../core/books';
import type { Deal } from '../../core/deal';
import type { LeagueEvent } from '../../core/event';
import { lapse } from '../../core/lapse';
import type { Mission } from '../../core/mission';
import { upgradeEffect } from '../../core/older-rows';
import { distinct, without } from '../../core/records';
import { Refusal } from '../../core/refusal';
import { missionViewer } from '../../missions/mission.view';
import { assertOneTableEach } from '../../missions/round-seats';
import { standDown } from '../../missions/terms/signing.rules';
import { rulingsOn } from '../../records/accounts/load-game-log';
import { eventView } from '../../records/events/events.dto';
import type { Call } from '../../store/call';
import { Command } from '../../store/command';
import { CompanyEntity, DealEntity, EventEntity, MissionEntity } from '../../store/entities';
import type { EventDraft } from '../../store/event-draft';
import { withMemberNames } from '../../store/members';
import type { WithReceipt } from '../../store/receipt';
import { Store } from '../../store/store';
import { eventsBuiltOn } from '../built-on.queries';
import { ReopenedMissionDto, RewoundDto } from '../corrections.dto';
import { describeAll } from '../describe.rules';
import { booksBefore, idsIn, rollbackOf } from '../take-back';
import { planRewind, refuseInTheWay } from './plan.rules';
import { eventsAfter, foundingsFor } from './rewind.queries';

@Injectable()
export class RewindService {
  constructor(private readonly store: Store) {}

  rewind(call: Call, eventId: string, reason: string): Promise<WithReceipt<RewoundDto>> {
    return this.store.write(call, async (command) => {
      const target = await command.get(EventEntity, eventId);
      command.authority.actAsOrganizer('rewind an event');
      const rewinding = await rewindTo(command, target);
      return save(command, rewinding, { reason, summary: `Rewound: ${target.summary}` });
    });
  }

  reopen(call: Call, missionId: string, reason: string): Promise<WithReceipt<ReopenedMissionDto>> {
    return this.store.write(call, async (command) => {
      const { state } = await command.get(MissionEntity, missionId);
      command.authority.actAsOrganizer('reopen a game');
      const [confirmation] = await rulingsOn(command, missionId);
      if (!confirmation) {
        throw new Refusal(
          'cannot_rewind',
          `Only a confirmed game is reopened; this mission is ${state}`,
        );
      }
      const rewinding = await rewindTo(command, confirmation);
      const mission = reopened(byId(rewinding.missions, missionId), confirmation);
      const missions = [...without(rewinding.missions, [mission]), mission];
      const summary = `Reopened: ${confirmation.summary}`;
      const rewound = await save(command, { ...rewinding, missions }, { reason, summary });
      return { ...(await missionViewer(command, [mission]))(mission), ...rewound };
    });
  }
}

/** The result of a rewind, before it is staged. */
interface Rewinding {
  events: LeagueEvent[];
  before: Books[];
  books: Books[];
  missions: Mission[];
  deals: Deal[];
}

async function rewindTo(command: Command, target: LeagueEvent): Promise<Rewinding> {
  const later = await eventsAfter(command, target);
  const missionIds = distinct([target, ...later].flatMap((event) => event.missionIds));
  const missions = await command.findByIds(MissionEntity, missionIds);
  const { events, effects, calledOff } = planRewind(target, { later, missions });

  const builtOn = await eventsBuiltOn(command, events);
  refuseInTheWay(
    target,
    builtOn.map((event) => ({ event, why: 'has since changed one of its units or crews' })),
  );
  const before = await command.booksOfAll(target.companyIds);
  const books = (await booksBefore(command, before, events)).map((each) =>
    calledOff.includes(each.company.openMissionId ?? '') ? standDown(each) : each,
  );
  await assertOwnersAreFree(command, target, before, books);
  const rollback = rollbackOf(effects);
  // Keep only the deals of the rewound companies: an opponent's signature may have lapsed unrelated
  // offers.
  const deals = (await command.findByIds(DealEntity, idsIn(effects, 'deal'))).filter(
    ({ payerId, payeeId }) => target.companyIds.some((id) => id === payerId || id === payeeId),
  );
  const restored = {
    missions: missions
      .filter(({ id }) => idsIn(effects, 'mission').includes(id))
      .map((mission) => rollback.restore(mission)),
    deals: deals.map((deal) =>
      rollback.restore(deal, {
        status: 'undone',
        closedAt: deal.status === 'undone' ? deal.closedAt : command.now,
      }),
    ),
  };
  return { events, before, books, ...(await withoutFolded(command, books, restored)) };
}

/**
 * Refuses to revive a folded company whose owner has founded another, since a member runs one at a
 * time.
 */
async function assertOwnersAreFree(
  command: Command,
  target: LeagueEvent,
  before: Books[],
  after: Books[],
): Promise<void> {
  const revived = after.filter(
    ({ company }, place) => company.status !== before[place]?.company.status,
  );
  const foundings = await foundingsFor(
    command,
    revived.map(({ company }) => company.ownerId),
  );
  refuseInTheWay(
    target,
    (await withMemberNames(command, foundings)).map((event) => ({
      event,
      why: 'gave the owner of the folded company another',
    })),
  );
}

/**
 * Drops the offers and proposals that involve a third company which has folded since, so that they
 * are not restored.
 */
async function withoutFolded(
  command: Command,
  books: Books[],
  { missions, deals }: Pick<Rewinding, 'missions' | 'deals'>,
): Promise<Pick<Rewinding, 'missions' | 'deals'>> {
  const partyIds = [
    ...missions.flatMap(({ companyIds }) => companyIds),
    ...deals.flatMap(({ payerId, payeeId }) => [payerId, payeeId]),
  ];
  const outsiders = without(
    await command.findByIds(CompanyEntity, distinct(partyIds)),
    books.map(({ company }) => company),
  );
  const gone = outsiders.filter(({ status }) => status !== 'active').map(({ id }) => id);
  return {
    missions: missions.filter(({ companyIds }) => !companyIds.some((id) => gone.includes(id))),
    deals: without(deals, lapse(deals, gone, command.now)),
  };
}

/**
 * Returns the mission to `reported`. It keeps the confirmed report, even if the rewound event also
 * filed it.
 */
function reopened(mission: Mission, { effects }: LeagueEvent): Mission {
  const effect = effects.find(({ id }) => id === mission.id);
  const confirmed = { ...mission, ...(effect && upgradeEffect(effect).after) };
  const { report, playedOn } = confirmed;
  return {
    ...mission,
    state: 'reported',
    report,
    playedOn,
    confirmedBy: [],
    disputes: [],
    cancellation: null,
  };
}

async function save(
  command: Command,
  rewinding: Rewinding,
  draft: Pick<EventDraft, 'reason' | 'summary'>,
): Promise<WithReceipt<RewoundDto>> {
  const { before, books, missions, deals } = rewinding;
  await assertOneTableEach(command, missions);
  for (const mission of missions) command.put(MissionEntity, mission);
  for (const deal of deals) command.put(DealEntity, deal);
  const events = rewinding.events.toReversed();
  const receipt = await command.save({
    ...draft,
    kind: 'event_rewound',
    books,
    rewinds: events.map(({ id }) => id),
    missionId: events.at(-1)?.missionId,
  });
  const changes = [
    ...events.map(({ summary }) => `Taken back: ${summary}`),
    ...describeAll(before, books),
  ];
  return { events: events.map(eventView), changes, receipt };
}
