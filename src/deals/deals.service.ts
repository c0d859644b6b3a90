import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { assertActive, type Books, byId } from '../core/books';
import { type Deal, isLive, LIVE_DEAL_STATUSES } from '../core/deal';
import { figure } from '../core/money';
import { invalid, Refusal } from '../core/refusal';
import { spoken } from '../core/words';
import { mapPage, type Page, paged } from '../http/paging';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { gameThatTook } from '../store/deals.queries';
import { DealEntity, PilotEntity, UnitEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { Store } from '../store/store';
import { type DealDto, type DealQuery, dealView, type OfferDto } from './deals.dto';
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

type Answer = Promise<WithReceipt<DealDto>>;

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

  async get(call: Call, id: string): Promise<DealDto> {
    return dealView(await this.store.reader(call).get(DealEntity, id));
  }

  async list(call: Call, { status, ...page }: DealQuery): Promise<Page<DealDto>> {
    const found = this.store.reader(call).list(DealEntity, { status: status ?? Not('undone') });
    return mapPage(await paged(found, 'seq', page), dealView);
  }

  propose(call: Call, offer: OfferDto): Answer {
    const { kind, price, proposedBy, pilotId = null, unitId = null } = offer;
    if (pilotId !== null && unitId !== null) {
      throw invalid(
        kind === 'ransom' ? '/unitId' : '/pilotId',
        'A deal is for a pilot or a unit, not both',
      );
    }
    return this.store.write(call, async (command) => {
      await actAs(command, proposedBy);
      const parties = await partiesTo(command, offer);
      if (proposedBy !== parties.payerId && proposedBy !== parties.payeeId) {
        command.authority.actAsOrganizer('make an offer without being a party to it');
        throw new Refusal('not_a_party', 'proposedBy must be one of the two companies');
      }
      const { payer, payee } = await booksOf(command, parties);
      assertActive(payer);
      if (payee) assertActive(payee);
      const { leagueId, seq, now: createdAt } = command;
      const missionId =
        unitId === null
          ? byId(payer.pilots, pilotId ?? '').captureMissionId
          : await gameThatTook(command, parties.payerId, unitId);
      const terms = { kind, price, pilotId, unitId, missionId, note: null, proposedBy, ...parties };
      return saveDeal(command, { id: randomUUID(), leagueId, seq, ...terms, createdAt }, 'open');
    });
  }

  accept(call: Call, id: string): Answer {
    return this.store.write(call, async (command) => {
      const deal = await command.get(DealEntity, id);
      await actAs(command, answererOf(deal));
      assertStatus(deal, ['open']);
      if (needsApproval(await command.rules(), deal)) {
        return saveDeal(command, deal, 'awaiting_approval');
      }
      return settleDeal(command, deal);
    });
  }

  approve(call: Call, id: string): Answer {
    return this.store.write(call, async (command) => {
      const deal = await command.get(DealEntity, id);
      command.authority.actAsOrganizer('approve a deal');
      assertStatus(deal, ['awaiting_approval']);
      return settleDeal(command, deal);
    });
  }

  /** The other party declines an offer; the proposer withdraws it. */
  end(call: Call, id: string, status: 'declined' | 'withdrawn'): Answer {
    return this.store.write(call, async (command) => {
      const deal = await command.get(DealEntity, id);
      await actAs(command, status === 'declined' ? answererOf(deal) : deal.proposedBy);
      assertStatus(deal, LIVE_DEAL_STATUSES);
      return saveDeal(command, deal, status);
    });
  }
}

async function actAs(command: Command, partyId: string | null): Promise<void> {
  if (partyId === null) command.authority.actFor(null);
  else await command.ownBooks(partyId);
}

async function partiesTo(command: Command, { pilotId, unitId = '' }: OfferDto): Promise<Parties> {
  if (pilotId !== undefined) return ransomParties(await command.get(PilotEntity, pilotId));
  return buyBackParties(await command.get(UnitEntity, unitId));
}

async function booksOf(command: Command, { payerId, payeeId }: Parties): Promise<Dealers> {
  return {
    payer: await command.books(payerId),
    payee: payeeId === null ? null : await command.books(payeeId),
  };
}

async function settleDeal(command: Command, deal: Deal): Answer {
  const { payer, payee } = settle(deal, await booksOf(command, deal));
  return saveDeal(command, deal, 'settled', payee ? [payer, payee] : [payer]);
}

async function saveDeal(
  command: Command,
  terms: Omit<Deal, 'status' | 'closedAt'>,
  status: keyof typeof EVENT_FOR,
  books: Books[] = [],
): Answer {
  const deal = { ...terms, status, closedAt: isLive({ status }) ? null : command.now };
  const { pilotId, unitId } = deal;
  const subject = await (pilotId === null
    ? command.get(UnitEntity, unitId ?? '')
    : command.get(PilotEntity, pilotId));
  command.put(DealEntity, deal);
  const receipt = await command.save({
    kind: EVENT_FOR[status],
    summary: `The ${spoken(deal.kind)} of ${subject.name} for ${figure(deal.price)} is ${spoken(status)}`,
    books,
  });
  return { ...dealView(deal), receipt };
}
