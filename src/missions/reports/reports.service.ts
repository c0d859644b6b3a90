import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { type Contract, type Mission, type PartyId, reportOf } from '../../core/mission';
import { dateIn, zoneOf } from '../../core/time-zone';
import { overrideDice, rolledAfresh } from '../../salvage/captives/rescue.rules';
import type { Call } from '../../store/call';
import { Command } from '../../store/command';
import { DesignEntity, MissionEntity } from '../../store/entities';
import type { WithReceipt } from '../../store/receipt';
import { serverDice } from '../../store/server-dice';
import { Store } from '../../store/store';
import { callersContract, contractFor, type MissionAnswer, saveMission } from '../mission-command';
import { withoutNewDice } from '../mission.view';
import { ReportedMissionDto } from '../missions.dto';
import { kindOf, type Names, partyNameIn, resultInWords } from '../news.rules';
import {
  assertLatest,
  assertReportable,
  confirmReport,
  disputeReport,
  fileReport,
  type Filing,
  isAgreed,
  needsOrganizer,
  partyIdsOf,
} from './agreement.rules';
import { applyReport } from './confirmation.rules';
import { ConfirmationDto, DisputeInputDto } from './report-input.dto';
import { knowLatest, patchedReport, type ReportPatch } from './report-patch.rules';
import { NOT_CONFIRMED, type ReportWarning, reportWarnings } from './report-warnings.rules';
import { readReport, type ReportInput, wreckDesignIds } from './report.rules';

export type FiledAnswer = Promise<WithReceipt<ReportedMissionDto>>;

/** Handles a mission from its first report to its confirmation. */
@Injectable()
export class ReportsService {
  constructor(private readonly store: Store) {}

  file(call: Call, id: string, report: ReportInput & Filing): FiledAnswer {
    return this.store.write(call, async (command) => {
      const { mission, own, senders } = await beginFiling(command, id, report);
      const filed = await nextReport(command, mission, report, senders);
      return saveFiled(call, command, filed, own);
    });
  }

  patch(call: Call, id: string, patch: ReportPatch & Filing): FiledAnswer {
    return this.store.write(call, async (command) => {
      const { mission, own, senders } = await beginFiling(command, id, patch);
      const isKnown = knowLatest(mission, senders, patch.baseVersion);
      const report = patchedReport(mission, patch);
      const filed = await nextReport(command, mission, report, isKnown ? senders : []);
      return saveFiled(call, command, filed, own, isKnown ? [] : [NOT_CONFIRMED]);
    });
  }

  confirm(call: Call, id: string, { version, ...who }: ConfirmationDto): MissionAnswer {
    return this.store.write(call, async (command) => {
      const mission = await command.get(MissionEntity, id);
      const contract = contractFor(command, mission, who);
      const confirmed = confirmReport(mission, contract, version);
      return saveReport(call, command, confirmed, stance(confirmed, contract, 'confirms'));
    });
  }

  dispute(call: Call, id: string, { reason, companyId }: DisputeInputDto): MissionAnswer {
    return this.store.write(call, async (command) => {
      const reported = await command.get(MissionEntity, id);
      const party =
        companyId === undefined
          ? callersContract(command, reported, 'dispute a report')
          : contractFor(command, reported, { companyId });
      const mission = disputeReport(reported, party, reason);
      const summary = stance(mission, party, 'disputes');
      return saveMission(command, mission, { kind: 'mission_disputed', summary, reason });
    });
  }
}

/** `senders` are the parties that mean to confirm what they file. */
async function beginFiling(
  command: Command,
  id: string,
  { baseVersion, confirm = true }: Filing,
): Promise<{ mission: Mission; own: Contract | null; senders: PartyId[] }> {
  const mission = await command.get(MissionEntity, id);
  const own = callersContract(command, mission, 'report a game');
  assertReportable(mission);
  if (baseVersion !== undefined) assertLatest(mission, baseVersion);
  const parties = own ? [own.companyId] : partyIdsOf(mission);
  return { mission, own, senders: confirm ? parties : [] };
}

async function nextReport(
  command: Command,
  mission: Mission,
  input: ReportInput,
  confirmedBy: PartyId[],
): Promise<Mission> {
  const rules = await command.rules(mission.rulebookVersion);
  const designs = await command.findByIds(DesignEntity, wreckDesignIds(input));
  const battle = readReport(rules, mission, input, designs);
  const dice = overrideDice(mission, battle);
  if (!isDeepStrictEqual(dice, mission.dice)) {
    command.authority.actAsOrganizer('replace a rescue die that has been fixed');
  }
  const playedOn = mission.playedOn ?? dateIn(zoneOf(await command.league()), command.now);
  return fileReport({ ...mission, dice, playedOn }, battle, confirmedBy);
}

async function saveFiled(
  call: Call,
  command: Command,
  filed: Mission,
  own: Contract | null,
  first: ReportWarning[] = [],
): FiledAnswer {
  const warnings = [...first, ...reportWarnings(await command.rules(filed.rulebookVersion), filed)];
  return { ...(await saveReport(call, command, filed, stance(filed, own, 'reports'))), warnings };
}

/** "Dust Devils disputes that Iron Magpies beat Dust Devils (report 2)". */
function stance(mission: Mission, party: Contract | null, verb: string): (names: Names) => string {
  return (names) => {
    const who = party ? partyNameIn(party, names) : 'An organizer';
    return `${who} ${verb} that ${resultInWords(mission, names)} (report ${reportOf(mission).version})`;
  };
}

/** Once every party has confirmed the report, the game takes effect in the same transaction. */
async function saveReport(
  call: Call,
  command: Command,
  reported: Mission,
  summary: (names: Names) => string,
): MissionAnswer {
  const { authority } = command;
  const rules = await command.rules(reported.rulebookVersion);
  const takesOrganizer = needsOrganizer(rules, reportOf(reported));
  if (!isAgreed(reported) || (takesOrganizer && !authority.isOrganizer)) {
    return saveMission(command, reported, { kind: 'mission_reported', summary });
  }
  if (takesOrganizer) authority.actAsOrganizer('confirm a report that favours both sides');
  const { mission, parties } = applyReport(
    reported,
    await command.booksOfAll(reported.companyIds),
    {
      rules,
      designs: await command.findByIds(DesignEntity, wreckDesignIds(reportOf(reported))),
      seasonId: (await command.league()).seasonId,
      dice: serverDice,
      newId: randomUUID,
      now: command.now,
    },
  );
  const answer = await saveMission(command, mission, {
    kind: 'mission_confirmed',
    summary: (names) => `${resultInWords(mission, names)} in a ${kindOf(mission)}`,
    books: parties,
  });
  return call.dryRun && rolledAfresh(reported, mission) ? withoutNewDice(answer, reported) : answer;
}
