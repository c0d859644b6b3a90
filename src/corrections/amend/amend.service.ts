import { Injectable } from '@nestjs/common';
import { type Mission, reportOf } from '../../core/mission';
import { Refusal } from '../../core/refusal';

import { namesIn, saveMission } from '../../missions/mission-command';
import { missionViewer, withoutNewDice } from '../../missions/mission.view';
import { resultInWords, titleOf } from '../../missions/news.rules';
import { readReport, wreckDesignIds } from '../../missions/reports/report.rules';
import { rolledAfresh } from '../../salvage/captives/rescue.rules';
import type { Call } from '../../store/call';
import { Command } from '../../store/command';
import { DesignEntity, MissionEntity, WashupEntity } from '../../store/entities';
import type { WithReceipt } from '../../store/receipt';
import { serverDice } from '../../store/server-dice';
import { Store } from '../../store/store';
import { AmendedMissionDto, AmendmentDto, VoidDto } from '../corrections.dto';
import { describeAll } from '../describe.rules';
import { amendMission } from './amend-mission.rules';
import { amendBooks } from './amend.rules';
import type { Facts } from './amendment.rules';
import { describeGame } from './describe-game.rules';
import { loadFacts } from './load-facts';

type Answer = Promise<WithReceipt<AmendedMissionDto>>;

@Injectable()
export class AmendService {
  constructor(private readonly store: Store) {}

  amend(call: Call, id: string, amendment: AmendmentDto): Answer {
    return this.store.write(call, async (command) => {
      const before = await confirmedMission(command, id, 'amend');
      const { report, terms = [] } = amendment;
      const rules = await command.rules(before.rulebookVersion);
      const battle = report
        ? readReport(
            rules,
            before,
            report,
            await command.findByIds(DesignEntity, wreckDesignIds(report)),
          )
        : reportOf(before);
      const after = amendMission(rules, before, { battle, terms }, serverDice);
      const preview = call.dryRun === true && rolledAfresh(before, after);
      const answer = await correct(command, { before, after }, { ...amendment, preview });
      return preview ? withoutNewDice(answer, before) : answer;
    });
  }

  void(call: Call, id: string, voiding: VoidDto): Answer {
    return this.store.write(call, async (command) => {
      const before = await confirmedMission(command, id, 'void');
      return correct(
        command,
        { before, after: { ...before, state: 'voided' } },
        { ...voiding, preview: false },
      );
    });
  }
}

async function confirmedMission(command: Command, id: string, verb: string): Promise<Mission> {
  const mission = await command.get(MissionEntity, id);
  command.authority.actAsOrganizer(`${verb} a game`);
  if (mission.state === 'confirmed') return mission;
  throw new Refusal(
    'mission_state',
    `Only a confirmed game is ${verb}ed; this mission is ${mission.state}`,
  );
}

async function correct(
  command: Command,
  { before, after }: Pick<Facts, 'before' | 'after'>,
  { reason, leave = [], bonus = [], preview }: VoidDto & { bonus?: string[]; preview: boolean },
): Answer {
  const { facts, parties, wrecks, games } = await loadFacts(command, before, after);
  const { books, washups, warnings } = amendBooks({ ...facts, leave }, parties, {
    wrecks,
    games,
    bonus,
    preview,
  });
  for (const washup of washups) command.put(WashupEntity, washup);
  const names = await namesIn(command, after);
  const isVoid = after.state === 'voided';
  const news = isVoid
    ? `${titleOf(after, names)} is void, as if it had never been played`
    : `Amended to report ${reportOf(after).version}: ${resultInWords(after, names)}`;
  const { receipt } = await saveMission(command, after, {
    kind: isVoid ? 'mission_voided' : 'mission_amended',
    summary: () => news,
    // An outsider's books are saved only if they changed, since a save ends what it can undo.
    books: books.filter(
      (each) =>
        after.companyIds.includes(each.company.id) || describeAll(parties, [each]).length > 0,
    ),
    reason,
  });
  const view = await missionViewer(command, [after]);
  const changes = [news, ...describeGame(before, after, names), ...describeAll(parties, books)];
  return { ...view(after), warnings, changes, receipt };
}
