import { Injectable } from '@nestjs/common';
import { distinct } from '../core/records';
import { nextStageOf, STAGE_NAMES, type StageName, type Washup } from '../core/washup';
import { spoken } from '../core/words';
import { loadPage, type Page, paged, pagedByKey } from '../http/paging';
import type { Call } from '../store/call';
import { WashupEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { Store } from '../store/store';
import { loadSettlement, lookupsFor } from './settlement';
import type { Choices } from './stages/stage';
import { type WashupDto, WashupQuery } from './washup.dto';
import { washupsInOrder, washupsMatching } from './washup.queries';
import {
  assertChoicesFit,
  assertNext,
  openWashupIn,
  runStages,
  stagesThrough,
} from './washup.rules';
import { washupView } from './washup.view';

type Answer = Promise<WithReceipt<WashupDto>>;

@Injectable()
export class WashupService {
  constructor(private readonly store: Store) {}

  get(call: Call, id: string): Promise<WashupDto> {
    return this.store.read(call, async (reader) =>
      washupView(reader, await reader.get(WashupEntity, id)),
    );
  }

  list(call: Call, companyId: string, { status, ...page }: WashupQuery): Promise<Page<WashupDto>> {
    return this.store.read(call, async (reader) => {
      const found = await paged(washupsMatching(reader, { companyId, status }), 'game', page);
      return loadPage(found, (washup) => washupView(reader, washup));
    });
  }

  listOfLeague(call: Call, { status, ...page }: WashupQuery): Promise<Page<WashupDto>> {
    return this.store.read(call, async (reader) => {
      const found = pagedByKey(await washupsInOrder(reader, status), page);
      return loadPage(found, async ({ id }) =>
        washupView(reader, await reader.get(WashupEntity, id)),
      );
    });
  }

  runStage(call: Call, id: string, stage: StageName, choices: Choices): Answer {
    assertChoicesFit([stage], choices);
    return this.advance(call, id, choices, (washup) => {
      assertNext(washup, stage);
      return [stage];
    });
  }

  run(call: Call, id: string, { through, ...choices }: Choices & { through?: StageName }): Answer {
    assertChoicesFit(stagesThrough({ stagesDone: 0 }, through), choices);
    return this.advance(call, id, choices, (washup) => {
      const stages = stagesThrough(washup, through);
      assertChoicesFit(stages, choices);
      return stages;
    });
  }

  private advance(
    call: Call,
    id: string,
    choices: Choices,
    pick: (washup: Washup) => StageName[],
  ): Answer {
    return this.store.write(call, async (command) => {
      const { books: found, mission } = await command.booksInWashup(id);
      const opening = await command.ownBooks(found.company.id);
      const before = openWashupIn(opening, id);
      const stages = pick(before);
      const lookups = await lookupsFor(command, before.companyId, choices);
      const settlement = await loadSettlement(command, mission, before.companyId, lookups);
      const books = runStages(opening, stages, settlement, choices);
      const washup = books.washup ?? before;
      const receipt = await command.save({
        kind: nextStageOf(washup) ? 'washup_advanced' : 'washup_closed',
        summary: `${books.company.name} ran ${spanOf(stages)} wash-up of its game ${washup.game}`,
        books: [books],
        undoable: true,
        missionId: washup.missionId,
        opponentIds: mission.companyIds,
      });
      const entries = receipt.companies.flatMap((company) => company.entries);
      return { ...(await washupView(command, washup, { books, mission, entries })), receipt };
    });
  }
}

function spanOf(stages: StageName[]): string {
  if (stages.length === STAGE_NAMES.length) return 'the whole';
  return `${spoken(distinct([stages[0], stages.at(-1)]).join(' to '))} in the`;
}
