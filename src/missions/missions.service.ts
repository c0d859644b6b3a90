import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { assertActive, type Books } from '../core/books';
import { sideOf, SIDES } from '../core/mission';
import { figure } from '../core/money';
import { Refusal, refuseFaults } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { mapPage, type Page, paged } from '../http/paging';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { MissionEntity } from '../store/entities';
import { Store } from '../store/store';
import { askToCancel } from './agreement.rules';
import { callersSide, type MissionAnswer, releaseForces, saveMission } from './mission-command';
import { missionViewer } from './mission.view';
import type { MissionDto, MissionQuery } from './missions.dto';
import type { ProposalDto } from './proposal.dto';
import { companyIdsIn, partyFaults, propose } from './proposal.rules';
import { sign, type Signature } from './signing.rules';

const HAS_OPEN_WASHUP =
  'EXISTS (SELECT FROM washups w WHERE w.mission_id = row.id AND w.closing_treasury IS NULL)';

/** A mission up to the day of the game. */
@Injectable()
export class MissionsService {
  constructor(private readonly store: Store) {}

  get(call: Call, id: string): Promise<MissionDto> {
    return this.store.read(call, async (reader) => {
      const view = await missionViewer(reader);
      return view(await reader.get(MissionEntity, id));
    });
  }

  list(call: Call, { status, companyId, ...page }: MissionQuery): Promise<Page<MissionDto>> {
    return this.store.read(call, async (reader) => {
      const confirmed = status === 'settling' || status === 'closed';
      const found = reader.list(MissionEntity, {
        state: confirmed ? 'confirmed' : status,
        companyIds: companyId === undefined ? undefined : ArrayContains([companyId]),
      });
      if (confirmed) found.andWhere(`${HAS_OPEN_WASHUP} = :open`, { open: status === 'settling' });
      return mapPage(await paged(found, 'seq', page), await missionViewer(reader));
    });
  }

  propose(call: Call, proposal: ProposalDto): MissionAnswer {
    refuseFaults('invalid_request', partyFaults(proposal));
    return this.store.write(call, async (command) => {
      const parties = await command.booksOfAll(companyIdsIn(proposal));
      const rules = await command.rules();
      assertMayPropose(command, rules, proposal);
      parties.forEach(assertActive);
      const { leagueId, seq, now: createdAt } = command;
      let mission = propose(rules, proposal, { id: randomUUID(), leagueId, seq, createdAt });
      const signers: Books[] = [];
      for (const books of parties) {
        const side = sideOf(mission, books.company.id);
        const { unitIds } = proposal[side];
        if (!unitIds) continue;
        command.assertUnchanged(books);
        const signed = sign(mission, books, { side, unitIds }, rules);
        mission = signed.mission;
        signers.push(signed.books);
      }
      const summary = mission.state === 'signed' ? 'proposed and signed' : 'proposed';
      return saveMission(command, mission, { kind: 'mission_proposed', summary, books: signers });
    });
  }

  sign(call: Call, id: string, signature: Signature): MissionAnswer {
    return this.store.write(call, async (command) => {
      const proposed = await command.get(MissionEntity, id);
      const { companyId } = proposed[signature.side];
      command.authority.actFor(companyId);
      if (companyId === null) throw new Refusal('mission_state', 'A guest has nothing to sign');
      const rules = await command.rules(proposed.rulebookVersion);
      const before = await command.ownBooks(companyId);
      const { mission, books } = sign(proposed, before, signature, rules);
      const summary = `signed for the ${signature.side}`;
      return saveMission(command, mission, { kind: 'mission_signed', summary, books: [books] });
    });
  }

  cancel(call: Call, id: string, reason: string): MissionAnswer {
    return this.store.write(call, async (command) => {
      const before = await command.get(MissionEntity, id);
      const side = callersSide(command, before, 'cancel a mission');
      let mission = askToCancel(before, side ? [side] : SIDES, reason);
      if (mission.state !== 'cancelled' && command.authority.isOrganizer) {
        command.authority.actAsOrganizer('cancel a signed mission alone');
        mission = askToCancel(before, SIDES, reason);
      }
      if (mission.state !== 'cancelled') {
        const summary = 'one side asks to cancel';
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
}

function assertMayPropose(
  { authority }: Command,
  { missions }: Rulebook,
  proposal: ProposalDto,
): void {
  if (!SIDES.some((side) => authority.owns(proposal[side].companyId ?? null))) {
    authority.actAsOrganizer('propose a mission without being a party to it');
  }
  for (const side of SIDES) {
    const { companyId = null, unitIds, pay = 0 } = proposal[side];
    if (unitIds) authority.actFor(companyId);
    if (pay > missions.maxPlayerPay) {
      authority.actAsOrganizer(`set a pay above ${figure(missions.maxPlayerPay)}`);
    }
  }
}
