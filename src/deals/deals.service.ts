import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { assertActive, type Books, byId } from '../core/books';
import { type Deal, isLive, LIVE_DEAL_STATUSES } from '../core/deal';
import { invalid, Refusal, refuseFaults } from '../core/refusal';
import { mapPage, type Page, paged } from '../http/paging';
import { eventsAbout } from '../salvage/stories/story.queries';
import { storyOf } from '../salvage/stories/story.rules';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { DealEntity, DesignEntity, PilotEntity, UnitEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { Store } from '../store/store';
import { dealViewer, describeDeal } from './deal.view';
import { type DealQuery, NamedDealDto, type OfferDto, strayTerms } from './deals.dto';
import { dealsMatching, settledLike } from './deals.queries';
import {
  answererOf,
  assertStatus,
  buyBackParties,
  type Dealers,
  needsApproval,
  type Parties,
  ransomParties,
  settle,
} from './deals.rules';
import { assertMayBuy, assertTradesOn, isTrade, sellerOf } from './trades.rules';

type Answer = Promise<WithReceipt<NamedDealDto>>;
type Terms = Parties & Pick<Deal, 'kind' | 'unitId' | 'pilotId'>;

const EVENT_FOR = {
  open: 'deal_proposed',
  awaiting_approval: 'deal_accepted',
  settled: 'deal_settled',
  declined: 'deal_declined',
  withdrawn: 'deal_withdrawn',
} as const;

@Injectable()
export class DealsService {
  constructor(private readonly store: Store) {}

  async get(call: Call, id: string): Promise<NamedDealDto> {
    const reader = this.store.reader(call);
    const deal = await reader.get(DealEntity, id);
    return (await dealViewer(reader, [deal]))(deal);
  }

  async list(call: Call, query: DealQuery): Promise<Page<NamedDealDto>> {
    const reader = this.store.reader(call);
    const found = await paged(dealsMatching(reader, query), 'seq', query);
    return mapPage(found, await dealViewer(reader, found.items));
  }

  propose(call: Call, offer: OfferDto): Answer {
    refuseFaults('invalid_request', strayTerms(offer));
    const { kind, price, proposedBy, pilotId = null, unitId = null, note = null } = offer;
    return this.store.write(call, async (command) => {
      await actAs(command, proposedBy);
      const terms = { kind, price, pilotId, unitId, note, ...(await partiesTo(command, offer)) };
      if (proposedBy !== terms.payerId && proposedBy !== terms.payeeId) {
        command.authority.actAsOrganizer('make an offer without being a party to it');
        throw new Refusal('not_a_party', 'An offer comes from one of the two companies in it');
      }
      if (terms.payerId === terms.payeeId) {
        const pointer = kind === 'sale' ? '/buyerId' : '/payeeId';
        throw invalid(pointer, 'A company cannot deal with itself');
      }
      const { payer, payee } = await booksOf(command, terms);
      assertActive(payer);
      if (payee) assertActive(payee);
      await assertTradeAllowed(command, terms);
      const { leagueId, seq, now: createdAt } = command;
      const place = { id: randomUUID(), leagueId, seq, createdAt };
      const missionId = await gameBehind(command, terms, payer);
      return saveDeal(command, { ...place, ...terms, missionId, proposedBy }, 'open');
    });
  }

  accept(call: Call, id: string): Answer {
    return this.store.write(call, async (command) => {
      const deal = await command.get(DealEntity, id);
      await actAsAnswerer(command, deal);
      assertStatus(deal, ['open']);
      await assertTradeAllowed(command, deal);
      const waits = needsApproval(await command.rules(), deal, await settledLike(command, deal));
      return saveDeal(command, deal, waits ? 'awaiting_approval' : 'settled');
    });
  }

  approve(call: Call, id: string): Answer {
    return this.store.write(call, async (command) => {
      const deal = await command.get(DealEntity, id);
      command.authority.actAsOrganizer('approve a deal');
      assertStatus(deal, ['awaiting_approval']);
      await assertTradeAllowed(command, deal);
      return saveDeal(command, deal, 'settled');
    });
  }

  /** The other party declines an offer; the proposer withdraws it. */
  end(call: Call, id: string, status: 'declined' | 'withdrawn'): Answer {
    return this.store.write(call, async (command) => {
      const deal = await command.get(DealEntity, id);
      if (status === 'declined') await actAsAnswerer(command, deal);
      else await actAs(command, deal.proposedBy);
      assertStatus(deal, LIVE_DEAL_STATUSES);
      return saveDeal(command, deal, status);
    });
  }
}

async function actAs(command: Command, partyId: string | null): Promise<void> {
  if (partyId === null) command.authority.actFor(null);
  else await command.ownBooks(partyId);
}

function actAsAnswerer(command: Command, deal: Deal): Promise<void> {
  const { authority } = command;
  if (authority.owns(deal.proposedBy)) authority.actAsOrganizer("answer their own company's offer");
  return actAs(command, answererOf(deal));
}

/** The empty defaults are never used: `OfferDto` requires the ids for the offer's kind. */
async function partiesTo(command: Command, offer: OfferDto): Promise<Parties> {
  const { pilotId = '', unitId = '', buyerId = '', payerId = '', payeeId = '' } = offer;
  switch (offer.kind) {
    case 'ransom':
      return ransomParties(await command.get(PilotEntity, pilotId));
    case 'buy_back':
      return buyBackParties(await command.get(UnitEntity, unitId));
    case 'sale':
      return { payerId: buyerId, payeeId: sellerOf(await command.get(UnitEntity, unitId)) };
    case 'payment':
      return { payerId, payeeId };
  }
}

/**
 * Checked at every step of a deal, since the rules or the catalog may change while an offer is
 * open.
 */
async function assertTradeAllowed(command: Command, terms: Terms): Promise<void> {
  if (!isTrade(terms)) return;
  assertTradesOn(await command.rules());
  if (terms.unitId === null) return;
  const unit = await command.get(UnitEntity, terms.unitId);
  const design = await command.get(DesignEntity, unit.designId);
  assertMayBuy(await command.books(terms.payerId), unit, design);
}

/** The game in which the captive or salvage was taken; null for a sale or a payment. */
async function gameBehind(command: Command, terms: Terms, payer: Books): Promise<string | null> {
  if (isTrade(terms)) return null;
  if (terms.unitId !== null) {
    const unit = await command.get(UnitEntity, terms.unitId);
    return storyOf(unit, await eventsAbout(command, { subjectIds: [unit.id] })).lostIn;
  }
  return byId(payer.pilots, terms.pilotId ?? '').captureMissionId;
}

async function booksOf(command: Command, { payerId, payeeId }: Parties): Promise<Dealers> {
  return {
    payer: await command.books(payerId),
    payee: payeeId === null ? null : await command.books(payeeId),
  };
}

async function settledBooks(command: Command, deal: Deal, view: NamedDealDto): Promise<Books[]> {
  const { payer, payee } = settle(deal, await booksOf(command, deal), view.guestName ?? undefined);
  return payee ? [payer, payee] : [payer];
}

async function saveDeal(
  command: Command,
  terms: Omit<Deal, 'status' | 'closedAt'>,
  status: keyof typeof EVENT_FOR,
): Answer {
  const deal = { ...terms, status, closedAt: isLive({ status }) ? null : command.now };
  const view = (await dealViewer(command, [deal]))(deal);
  const books = status === 'settled' ? await settledBooks(command, deal, view) : [];
  command.put(DealEntity, deal);
  const summary = describeDeal(view);
  return { ...view, receipt: await command.save({ kind: EVENT_FOR[status], summary, books }) };
}
