import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { withCompany } from '../core/books';
import { Company } from '../core/company';
import type { Member } from '../core/league';
import { mention } from '../core/mentions';
import { Refusal } from '../core/refusal';
import { counted } from '../core/words';
import { mapPage, type Page, paged, pagedList, type PageQuery } from '../http/paging';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { CompanyEntity } from '../store/entities';
import { presentMember } from '../store/members';
import { rosterTag, type WithReceipt } from '../store/receipt';
import { Store } from '../store/store';
import {
  type CompanyDto,
  type CompanyQuery,
  type FoundingDto,
  HandOverDto,
  NamedCompanyDto,
  type RosterDto,
} from './companies.dto';
import { companyView, companyViewer, rosterView } from './company.view';
import { type FactionPointsDto, factionPointsView } from './faction-points/faction-points.dto';
import { found } from './founding.rules';
import { type LabelChange, labelNews, relabelled } from './labels.rules';
import { type Assignment, assignSeats } from './pilots/seats.rules';

@Injectable()
export class CompaniesService {
  constructor(private readonly store: Store) {}

  async list(
    call: Call,
    { status, ownerId, ...page }: CompanyQuery,
  ): Promise<Page<NamedCompanyDto>> {
    const reader = this.store.reader(call);
    const companies = reader.list(CompanyEntity, { status: status && In(status), ownerId });
    const listed = await paged(companies, 'seq', page);
    return mapPage(listed, await companyViewer(reader, listed.items));
  }

  async get(call: Call, id: string): Promise<NamedCompanyDto> {
    const reader = this.store.reader(call);
    const company = await reader.get(CompanyEntity, id);
    return (await companyViewer(reader, [company]))(company);
  }

  async roster(call: Call, id: string): Promise<{ roster: RosterDto; tag: string }> {
    const books = await this.store.reader(call).books(id);
    return { roster: rosterView(books), tag: rosterTag(books) };
  }

  async factionPoints(call: Call, id: string, page: PageQuery): Promise<Page<FactionPointsDto>> {
    return pagedList(factionPointsView(await this.store.reader(call).books(id)), page);
  }

  found(
    call: Call,
    { name, notes, ownerId, pilotNames = [] }: FoundingDto,
  ): Promise<WithReceipt<CompanyDto>> {
    return this.store.write(call, async (command) => {
      const owner = await presentMember(command, ownerId ?? command.actor.id);
      if (owner.id !== command.actor.id) {
        command.authority.actAsOrganizer('found a company for another member');
      }
      await assertMayRun(command, owner, 'active');
      const { leagueId, seq, now: foundedAt } = command;
      const { rulebookVersion } = await command.league();
      const charter = {
        id: randomUUID(),
        leagueId,
        seq,
        ownerId: owner.id,
        name,
        notes,
        foundedAt,
      };
      const books = found(
        charter,
        { rules: await command.rules(), rulebookVersion },
        pilotNames,
        randomUUID,
      );
      const summary = `${name} was founded, for ${mention(owner.id)}`;
      const receipt = await command.save({ kind: 'company_founded', summary, books: [books] });
      return { ...companyView(books.company), receipt };
    });
  }

  relabel(call: Call, id: string, change: LabelChange): Promise<WithReceipt<CompanyDto>> {
    return this.store.write(call, async (command) => {
      const before = await command.activeBooks(id);
      const { company } = before;
      const books = withCompany(before, relabelled(company, change));
      const news = labelNews(company, change, [
        'company_renamed',
        `is the new name of ${company.name}`,
      ]);
      const receipt = await command.saveAction(books, ...news);
      return { ...companyView(books.company), receipt };
    });
  }

  /** A hand-over changes nothing in the books, so undo and rewind skip its event. */
  handOver(
    call: Call,
    id: string,
    { ownerId, reason }: HandOverDto,
  ): Promise<WithReceipt<NamedCompanyDto>> {
    return this.store.write(call, async (command) => {
      const before = await command.get(CompanyEntity, id);
      command.authority.actAsOrganizer('hand a company over');
      const owner = await presentMember(command, ownerId);
      if (owner.id === before.ownerId) {
        throw new Refusal('invalid_owner', `${before.name} belongs to ${owner.name} already`);
      }
      await assertMayRun(command, owner, before.status);
      const company = { ...before, ownerId, revision: command.seq };
      command.put(CompanyEntity, company);
      const receipt = await command.save({
        kind: 'company_handed_over',
        summary: `${company.name} was handed over from ${mention(before.ownerId)} to ${mention(ownerId)}`,
        reason,
        conflictOfInterest: ownerId === command.actor.id,
      });
      return { ...(await companyViewer(command, [company]))(company), receipt };
    });
  }

  assign(call: Call, id: string, assignments: Assignment[]): Promise<WithReceipt<RosterDto>> {
    return this.store.write(call, async (command) => {
      const books = assignSeats(await command.activeBooks(id), assignments);
      const did = `seated ${counted(assignments.length, 'crew')}`;
      return {
        ...rosterView(books),
        receipt: await command.saveAction(books, 'seats_assigned', did),
      };
    });
  }
}

/** A member runs one active company at a time, and may own any number that have ended. */
async function assertMayRun(
  command: Command,
  owner: Member,
  status: Company['status'],
): Promise<void> {
  const running = await command
    .list(CompanyEntity, { ownerId: owner.id, status: 'active' })
    .getOne();
  if (running && status === 'active') {
    throw new Refusal(
      'company_exists',
      `${owner.name} runs ${running.name}, which must fold first`,
    );
  }
  if (owner.role === 'auditor') {
    throw new Refusal('invalid_owner', `${owner.name} is an auditor, and cannot run a company`);
  }
}
