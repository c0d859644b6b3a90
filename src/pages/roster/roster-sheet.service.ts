import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import type { Point } from '../../charts/frame';
import { RosterDto } from '../../companies/companies.dto';
import { rosterView } from '../../companies/company.view';
import { gameCounter } from '../../companies/games.queries';
import { byId } from '../../core/books';
import type { EventKind, LeagueEvent } from '../../core/event';
import type { League } from '../../core/league';
import type { Unit, UnitStatus } from '../../core/unit';
import type { Names } from '../../missions/news.rules';
import { namesById } from '../../records/events/names.queries';
import { cbillTotals } from '../../records/ledger/ledger.queries';
import { amountsOf, eventsOfCompany, playedGames } from '../../records/ledger/played-games.queries';
import { type PlayedGame, treasuryByGame } from '../../records/ledger/played-games.rules';
import { guestCaptorsOf } from '../../salvage/captives/guests.queries';
import { eventsAbout } from '../../salvage/stories/story.queries';
import { partingFrom, storyOf } from '../../salvage/stories/story.rules';
import type { Call } from '../../store/call';
import { EventEntity, MemberEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { cbillsIn } from '../../washup/corrected.rules';
import { companyNames, unitsNotHeldBy } from '../pages.queries';
import { spendingPoints } from './charts';

type Told = Omit<LeagueEvent, 'effects'>;

const ADJUSTING: EventKind[] = ['company_adjusted', 'roster_imported'];

export interface Adjustment {
  event: Told;
  actorName: string | undefined;
  cbills: number;
}

/**
 * A unit, the event in which it last left this company's roster, and its status after that event.
 */
export interface FormerUnit {
  unit: Unit;
  event: Told;
  leftAs: UnitStatus;
}

export interface RosterSheet {
  league: League;
  ownerName: string;
  roster: RosterDto;
  games: PlayedGame[];
  gamesCounted: number;
  adjustments: Adjustment[];
  formerUnits: FormerUnit[];
  /** Companies by id, and guests by the id of a crew that they hold. */
  names: Names;
  treasury: Point[];
  /** Empty until the company has spent something. */
  spending: Point[];
  /** When it was read. */
  now: string;
}

@Injectable()
export class RosterSheetService {
  constructor(private readonly store: Store) {}

  async load(call: Call, companyId: string): Promise<RosterSheet> {
    const { totals, ...sheet } = await this.store.read(call, async (reader) => {
      const books = await reader.books(companyId);
      const roster = rosterView(books);
      return {
        league: await reader.league(),
        ownerName: (await reader.get(MemberEntity, roster.company.ownerId)).name,
        roster,
        gamesCounted: (await gameCounter(reader, [companyId]))(roster.company),
        ...(await historyOf(reader, companyId)),
        names: new Map([
          ...(await companyNames(reader)),
          ...(await guestCaptorsOf(reader, books.pilots)),
        ]),
        totals: await cbillTotals(reader, companyId, {}),
      };
    });
    const treasury = treasuryByGame(totals, sheet.games, sheet.roster.company.treasury);
    return {
      ...sheet,
      treasury: treasury.map((step): Point => [step.label, step.treasury]),
      spending: spendingPoints(totals),
      now: new Date().toISOString(),
    };
  }
}

async function historyOf(
  reader: Reader,
  companyId: string,
): Promise<Pick<RosterSheet, 'games' | 'adjustments' | 'formerUnits'>> {
  const amounts = await amountsOf(reader, companyId);
  const adjusting = await eventsOfCompany(reader, companyId, ADJUSTING);
  const actors = await namesById(
    reader,
    adjusting.map(({ actorId }) => actorId),
  );
  return {
    games: await playedGames(reader, companyId, amounts),
    adjustments: adjusting.map((event) => ({
      event,
      actorName: actors.get(event.actorId),
      cbills: cbillsIn(amounts.filter(({ eventId }) => eventId === event.id)),
    })),
    formerUnits: await departures(reader, companyId),
  };
}

async function departures(reader: Reader, companyId: string): Promise<FormerUnit[]> {
  const units = await unitsNotHeldBy(reader, companyId);
  const standing = await eventsAbout(reader, { subjectIds: units.map(({ id }) => id) });
  const partings = units.flatMap((unit) => partingFrom(storyOf(unit, standing), companyId) ?? []);
  const ids = partings.map(({ event }) => event.id);
  const events = await reader.list(EventEntity, { id: Any(ids) }).getMany();
  return partings
    .map(({ event, after }) => ({
      unit: byId(units, after.id),
      event: byId(events, event.id),
      leftAs: after.status,
    }))
    .sort((one, other) => one.event.seq - other.event.seq);
}
