import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Mission, reportOf, type Side, SIDES } from '../core/mission';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { DesignEntity, MissionEntity } from '../store/entities';
import { serverDice } from '../store/server-dice';
import { Store } from '../store/store';
import { applyReport } from './aftermath.rules';
import {
  assertReportable,
  confirmReport,
  disputeReport,
  fileReport,
  isAgreed,
} from './agreement.rules';
import { callersSide, type MissionAnswer, saveMission } from './mission-command';
import { withoutServerDice } from './mission.view';
import { readReport, type ReportInput, wreckDesignIds } from './report.rules';

/** A mission from the end of the game to its confirmation. */
@Injectable()
export class ReportsService {
  constructor(private readonly store: Store) {}

  file(call: Call, id: string, input: ReportInput): MissionAnswer {
    return this.store.write(call, async (command) => {
      const mission = await command.get(MissionEntity, id);
      const side = callersSide(command, mission, 'report a game');
      assertReportable(mission);
      const rules = await command.rules(mission.rulebookVersion);
      const designs = await command.some(DesignEntity, wreckDesignIds(input));
      const battle = readReport(rules, mission, input, designs);
      const filed = fileReport(mission, battle, side ? [side] : [...SIDES]);
      return saveReport(call, command, filed, `filed for ${side ? `the ${side}` : 'both sides'}`);
    });
  }

  confirm(call: Call, id: string, side: Side, version: number): MissionAnswer {
    return this.store.write(call, async (command) => {
      const mission = await command.get(MissionEntity, id);
      command.authority.actFor(mission[side].companyId);
      return saveReport(
        call,
        command,
        confirmReport(mission, side, version),
        `confirmed for the ${side}`,
      );
    });
  }

  dispute(call: Call, id: string, reason: string): MissionAnswer {
    return this.store.write(call, async (command) => {
      const reported = await command.get(MissionEntity, id);
      const mission = disputeReport(
        reported,
        callersSide(command, reported, 'dispute a report'),
        reason,
      );
      const summary = `report ${reportOf(mission).version} disputed`;
      return saveMission(command, mission, { kind: 'mission_disputed', summary, reason });
    });
  }
}

/** Once both sides stand behind a report, the game takes effect in the same transaction. */
async function saveReport(
  call: Call,
  command: Command,
  reported: Mission,
  deed: string,
): MissionAnswer {
  const report = reportOf(reported);
  const summary = `report ${report.version} ${deed}`;
  if (!isAgreed(reported)) {
    return saveMission(command, reported, { kind: 'mission_reported', summary });
  }
  const { mission, parties } = applyReport(
    reported,
    await command.booksOfAll(reported.companyIds),
    {
      rules: await command.rules(reported.rulebookVersion),
      designs: await command.some(DesignEntity, wreckDesignIds(report)),
      dice: serverDice,
      newId: randomUUID,
      now: command.now,
    },
  );
  const answer = await saveMission(command, mission, {
    kind: 'mission_confirmed',
    summary,
    books: parties,
  });
  return call.dryRun ? { ...answer, ...withoutServerDice(answer) } : answer;
}
