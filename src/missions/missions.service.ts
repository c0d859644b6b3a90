import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { assertActive, type Books, latestOf } from '../core/books';
import type { Mission, PartyId } from '../core/mission';
import { definedIn } from '../core/records';
import { Refusal, refuseFaults } from '../core/refusal';
import { counted } from '../core/words';
import { mapPage, type Page, paged } from '../http/paging';
import type { Call } from '../store/call';
import { Command } from '../store/command';
import { MissionEntity } from '../store/entities';
import { Store } from '../store/store';
import {
  callersContract,
  contractFor,
  type MissionAnswer,
  releaseForces,
  saveMission,
} from './mission-command';
import { missionViewer } from './mission.view';
import { ForfeitingDto, MissionDto, MissionQuery } from './missions.dto';
import { missionsMatching, nextMissionSeq } from './missions.queries';
import { forfeitInWords, type Names, partyNameIn, titleOf } from './news.rules';
import {
  askToCancel,
  assertUnconfirmed,
  forfeitGame,
  partyIdsOf,
  withdrawCancelRequest,
} from './reports/agreement.rules';
import { assertOneTableEach, seatTerms } from './round-seats';
import { SignatureDto, TermsChangeDto } from './terms/proposal.dto';
import {
  companyIdsIn,
  forcesIn,
  partyFaults,
  type Proposal,
  propose,
} from './terms/proposal.rules';
import {
  nextVersion,
  rulebookUnder,
  sign,
  signAll,
  withdrawSignature,
} from './terms/signing.rules';
import {
  assertTermsSeen,
  carryOver,
  changedProposal,
  organizerTerms,
  type TermsChange,
} from './terms/terms.rules';
import { withinWeeklyLimit } from './terms/weekly-limit';

/** Handles a mission before it is played; `ReportsService` takes over from there. */
@Injectable()
export class MissionsService {
  constructor(private readonly store: Store) {}

  get(call: Call, id: string): Promise<MissionDto> {
    return this.store.read(call, async (reader) => {
      const mission = await reader.get(MissionEntity, id);
      return (await missionViewer(reader, [mission]))(mission);
    });
  }

  list(call: Call, query: MissionQuery): Promise<Page<MissionDto>> {
    return this.store.read(call, async (reader) => {
      const page = await paged(missionsMatching(reader, query), 'seq', query);
      return mapPage(page, await missionViewer(reader, page.items));
    });
  }

  propose(call: Call, proposal: Proposal): MissionAnswer {
    refuseFaults('invalid_request', partyFaults(proposal));
    return this.store.write(call, async (command) => {
      const parties = await command.booksOfAll(companyIdsIn(proposal));
      const rules = await command.rules();
      assertMayPropose(command, proposal);
      const { leagueId, now: createdAt } = command;
      const place = {
        id: randomUUID(),
        leagueId,
        seq: await nextMissionSeq(command),
        roundId: null,
        createdAt,
      };
      const proposed = propose(rules, proposal, place);
      for (const action of organizerTerms(rules, proposed)) {
        command.authority.actAsOrganizer(action);
      }
      const forces = forcesIn(proposal);
      assertReady(command, parties, [...forces.keys()]);
      const allowed = await withinWeeklyLimit(command, rules, proposed);
      const { mission, signers } = signAll(rules, allowed, parties, forces);
      const summary = mission.state === 'signed' ? 'proposed and signed' : 'proposed';
      return saveMission(command, mission, { kind: 'mission_proposed', summary, books: signers });
    });
  }

  change(call: Call, id: string, { termsVersion, ...change }: TermsChangeDto): MissionAnswer {
    return this.store.write(call, async (command) => {
      const { authority } = command;
      const before = await command.get(MissionEntity, id);
      const own = callersContract(command, before, "change a mission's terms");
      if (before.roundId !== null) authority.actAsOrganizer("change the terms of a round's table");
      assertUnconfirmed(before);
      if (authority.isOrganizer && isOnlyBriefing(change)) {
        return brief(command, before, change.briefing);
      }
      const isProposal = before.state === 'proposed';
      if (!isProposal) authority.actAsOrganizer('correct a mission that every company has signed');
      const standing = before.contracts.filter(
        (each) => each.signed && (!isProposal || each === own),
      );
      const rulebookVersion = rulebookUnder(before, standing);
      const rules = await command.rules(rulebookVersion);
      const rulesBefore = await command.rules(before.rulebookVersion);
      const proposal = changedProposal(
        rulesBefore,
        before,
        change,
        await seatTerms(command, before),
      );
      refuseFaults('invalid_request', partyFaults(proposal));
      const found = await command.booksOfAll(companyIdsIn(proposal));
      assertMayPropose(command, proposal);
      const proposed = {
        ...propose(rules, proposal, before),
        ...nextVersion(before, own?.companyId ?? null),
        rulebookVersion,
      };
      await assertOneTableEach(command, [proposed]);
      for (const action of organizerTerms(rules, proposed, before)) {
        authority.actAsOrganizer(action);
      }

      const forces = forcesIn(proposal);
      assertTermsSeen(before, isProposal ? [...forces.keys()] : [], termsVersion);
      assertReady(command, found, [...forces.keys(), ...(own ? [own.companyId] : [])]);

      const released = await releaseForces(command, before);
      const parties = latestOf(found, released).filter(({ company }) =>
        proposed.companyIds.includes(company.id),
      );
      const allowed = await withinWeeklyLimit(command, rules, proposed);
      const { mission, signers } = signAll(rules, allowed, parties, forces, standing);
      return saveMission(command, carryOver(rules, before, mission), {
        kind: 'mission_changed',
        summary: 'the terms were changed',
        books: latestOf(released, signers),
      });
    });
  }

  sign(call: Call, id: string, signature: SignatureDto): MissionAnswer {
    return this.store.write(call, async (command) => {
      const proposed = await command.get(MissionEntity, id);
      const { companyId } = contractFor(command, proposed, signature);
      if (companyId === null) throw new Refusal('mission_state', 'A guest has nothing to sign');
      const rules = await command.rules(proposed.rulebookVersion);
      if (proposed.state === 'proposed') {
        assertTermsSeen(proposed, [companyId], signature.termsVersion);
      }
      const { mission, books } = sign(
        proposed,
        await command.ownBooks(companyId),
        signature,
        rules,
      );
      const summary = `${books.company.name} signed with ${counted(signature.unitIds.length, 'unit')}`;
      const allowed = await withinWeeklyLimit(command, rules, mission);
      return saveMission(command, allowed, { kind: 'mission_signed', summary, books: [books] });
    });
  }

  withdraw(call: Call, id: string, named?: string): MissionAnswer {
    return this.store.write(call, async (command) => {
      const signed = await command.get(MissionEntity, id);
      const { companyId } = contractFor(command, signed, { companyId: named });
      if (companyId === null) throw new Refusal('mission_state', 'A guest has nothing to withdraw');
      const { mission, books } = withdrawSignature(signed, await command.books(companyId));
      const summary = `${books.company.name} withdrew its signature`;
      return saveMission(command, mission, {
        kind: 'signature_withdrawn',
        summary,
        books: [books],
      });
    });
  }

  forfeit(call: Call, id: string, forfeiting: ForfeitingDto): MissionAnswer {
    return this.store.write(call, async (command) => {
      command.authority.actAsOrganizer('declare a forfeit');
      const { seasonId } = await command.league();
      const mission = forfeitGame(await command.get(MissionEntity, id), forfeiting, seasonId);
      return saveMission(command, mission, {
        kind: 'mission_forfeited',
        summary: (names) => forfeitInWords(mission, names) ?? '',
        reason: forfeiting.reason,
        books: await releaseForces(command, mission),
      });
    });
  }

  cancel(call: Call, id: string, reason: string): MissionAnswer {
    return this.store.write(call, async (command) => {
      const before = await command.get(MissionEntity, id);
      const own = callersContract(command, before, 'cancel a mission');
      let mission = askToCancel(before, own ? [own.companyId] : partyIdsOf(before), reason);
      if (mission.state !== 'cancelled' && command.authority.isOrganizer) {
        command.authority.actAsOrganizer('cancel a mission that takes all its players');
        mission = askToCancel(before, partyIdsOf(before), reason);
      }
      if (own && mission.state !== 'cancelled') {
        const summary = (names: Names): string =>
          `${titleOf(mission, names)}: ${partyNameIn(own, names)} asks to cancel`;
        return saveMission(command, mission, { kind: 'mission_cancel_requested', summary, reason });
      }
      const books = await releaseForces(command, mission);
      return saveMission(command, mission, {
        kind: 'mission_cancelled',
        summary: 'cancelled',
        reason,
        books,
      });
    });
  }

  withdrawCancelRequest(call: Call, id: string, companyId?: string): MissionAnswer {
    return this.store.write(call, async (command) => {
      const before = await command.get(MissionEntity, id);
      const asker = contractFor(command, before, { companyId });
      const mission = withdrawCancelRequest(before, asker.companyId);
      const summary = (names: Names): string =>
        `${titleOf(mission, names)}: ${partyNameIn(asker, names)} no longer asks to cancel`;
      return saveMission(command, mission, { kind: 'cancel_request_withdrawn', summary });
    });
  }
}

function isOnlyBriefing(change: TermsChange): change is { briefing: string } {
  return Object.keys(definedIn(change)).join() === 'briefing';
}

/** An organizer's briefing is no change of terms, so signatures and confirmations stand. */
function brief(command: Command, mission: Mission, briefing: string): MissionAnswer {
  command.authority.actAsOrganizer('write a briefing');
  const summary = briefing === '' ? 'the briefing was removed' : 'a briefing was written';
  return saveMission(command, { ...mission, briefing }, { kind: 'mission_changed', summary });
}

function assertMayPropose({ authority }: Command, proposal: Proposal): void {
  if (!companyIdsIn(proposal).some((id) => authority.owns(id))) {
    authority.actAsOrganizer('propose a mission without being a party to it');
  }
  for (const companyId of forcesIn(proposal).keys()) authority.actFor(companyId);
}

/**
 * Every party must be active, and the roster of each that signs now must match the caller's ETag,
 * if one was sent.
 */
function assertReady(
  command: Command,
  parties: readonly Books[],
  signerIds: readonly PartyId[],
): void {
  parties.forEach(assertActive);
  for (const books of parties) {
    if (signerIds.includes(books.company.id)) command.assertUnchanged(books);
  }
}
