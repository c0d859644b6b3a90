import { Injectable } from '@nestjs/common';
import { type Contract, type Mission, reportOf } from '../core/mission';
import { Refusal } from '../core/refusal';
import { saveMission } from '../missions/mission-command';
import { missionViewer } from '../missions/mission.view';
import { readReport, type ReportInput, wreckDesignIds } from '../missions/report.rules';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { DesignEntity, MissionEntity, UnitEntity, WashupEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { Store } from '../store/store';
import { gameOf } from '../washup/stages/stage';
import { amendBooks, amendReport } from './amend.rules';
import type { Amended } from './amendment.rules';
import type { AmendedMissionDto } from './corrections.dto';
import { standingEntries } from './corrections.queries';

@Injectable()
export class AmendService {
  constructor(private readonly store: Store) {}

  amend(
    call: Call,
    id: string,
    reason: string,
    input: ReportInput,
  ): Promise<WithReceipt<AmendedMissionDto>> {
    return this.store.write(call, async (command) => {
      const before = await command.get(MissionEntity, id);
      command.authority.actAsOrganizer('amend a report');
      if (before.state !== 'confirmed') {
        throw new Refusal(
          'mission_state',
          `Only a confirmed report is amended; this mission is ${before.state}`,
        );
      }
      const designs = await command.findByIds(DesignEntity, wreckDesignIds(input));
      const rules = await command.rules(before.rulebookVersion);
      const after = amendReport(before, readReport(rules, before, input, designs));
      const sides: Amended[] = [];
      for (const contract of before.contracts)
        sides.push(...(await amendSide(command, before, after, contract)));
      const { receipt } = await saveMission(command, after, {
        kind: 'mission_amended',
        summary: `the report is amended to version ${reportOf(after).version}`,
        books: sides.map(({ books }) => books),
        reason,
      });
      const view = await missionViewer(command, [after]);
      return { ...view(after), warnings: sides.flatMap(({ warnings }) => warnings), receipt };
    });
  }
}

/** Nothing for a guest, which has no books. */
async function amendSide(
  command: Command,
  before: Mission,
  after: Mission,
  { washupId, force }: Contract,
): Promise<Amended[]> {
  if (washupId === null) return [];
  const washup = await command.get(WashupEntity, washupId);
  const amendment = {
    before: gameOf(before, washup.companyId),
    after: gameOf(after, washup.companyId),
    rules: await command.rules(washup.rulebookVersion),
    washup,
    standing: await standingEntries(command, washup.companyId, before.id),
    units: await command.findByIds(
      UnitEntity,
      force.map(({ unitId }) => unitId),
    ),
  };
  return [amendBooks(await command.books(washup.companyId), amendment)];
}
