import type { Company } from '../../core/company';
import {
  type Contract,
  contractOf,
  contractsOn,
  enemyOf,
  leadOf,
  type Mission,
} from '../../core/mission';
import { distinct } from '../../core/records';
import type { Round } from '../../core/season';
import { andList, spoken } from '../../core/words';
import { kindOf, type Names, partyNameIn, resultInWords } from '../../missions/news.rules';
import { awaitsOrganizer } from '../../missions/reports/agreement.rules';
import { type Scenario, waitingOn } from '../../tabletop/scenarios/scenario.rules';
import { action, type TaskAction, type TaskDraft } from './task.rules';

export interface Game {
  mission: Mission;
  round?: Round;
}

/** What a party must do for an unconfirmed game to go on. */
export function dueFrom(
  { state, confirmedBy }: Mission,
  { companyId, guest, signed }: Contract,
): 'sign_mission' | 'report_game' | 'confirm_report' | 'resolve_dispute' | null {
  if (state === 'proposed') return signed ? null : 'sign_mission';
  if (state === 'signed') return guest === null ? 'report_game' : null;
  if (state === 'reported') return confirmedBy.includes(companyId) ? null : 'confirm_report';
  return state === 'disputed' ? 'resolve_dispute' : null;
}

/** A game as one party sees it. `title` is "the small escort against Dust Devils at table 2". */
export function gameAsSeenBy(
  { mission, round }: Game,
  { side }: Contract,
  names: Names,
): Partial<TaskDraft> & { title: string } {
  const { id: missionId, playedOn, roundId } = mission;
  const tableNumber = round ? round.missionIds.indexOf(missionId) + 1 : null;
  const opponents = contractsOn(mission, enemyOf(side)).map((enemy) => ({
    companyId: enemy.companyId,
    name: partyNameIn(enemy, names),
  }));
  const place = round ? ` at table ${tableNumber ?? ''} of round ${round.number}` : '';
  const title = `the ${kindOf(mission)} against ${andList(opponents.map(({ name }) => name))}${place}`;
  return { missionId, side, playedOn, roundId, tableNumber, opponents, title };
}

export function gameTasks(game: Game, names: Names): TaskDraft[] {
  const { mission, round } = game;
  const tasks = mission.contracts.flatMap((contract): TaskDraft[] => {
    const { title, ...subject } = gameAsSeenBy(game, contract, names);
    const waiting = mission.contracts.filter((other) => other !== contract && other.signed);
    const holdsUp = distinct(waiting.map((other) => other.companyId));
    const isAwaited = holdsUp.length > 0 || round !== undefined;
    return movesOf(game, contract, title, names).map((move) => ({
      ...subject,
      ...move,
      companyId: contract.companyId,
      required: move.code === 'sign_mission' ? isAwaited : move.code !== 'answer_cancellation',
      holdsUp,
    }));
  });
  return awaitsOrganizer(mission) ? [approvalTask(game, names), ...tasks] : tasks;
}

function approvalTask(game: Game, names: Names): TaskDraft {
  const { mission } = game;
  const lead = leadOf(mission, 'attacker');
  const { title, side, opponents, ...subject } = gameAsSeenBy(game, lead, names);
  const { confirm, file } = actionsOn(mission, lead);
  return {
    ...subject,
    code: 'approve_report',
    companyId: null,
    required: true,
    holdsUp: mission.companyIds,
    detail: `Confirm or correct the report that ${resultInWords(mission, names)}`,
    actions: [confirm, file],
  };
}

type Move = Pick<TaskDraft, 'code' | 'detail' | 'actions'>;

function movesOf(game: Game, contract: Contract, title: string, names: Names): Move[] {
  const { mission } = game;
  const { report, disputes, cancellation } = mission;
  const { sign, file, confirm, dispute, cancel } = actionsOn(mission, contract);
  const reasons = disputes.map(({ reason }) => reason).join('; ');
  const due = {
    sign_mission: { detail: `Sign or cancel ${title}`, actions: [sign, cancel] },
    report_game: { detail: `Play and report ${title}`, actions: [file] },
    confirm_report: {
      detail: `Confirm or dispute report ${report?.version ?? 0} of ${title}`,
      actions: [confirm, dispute],
    },
    resolve_dispute: {
      detail: `Settle the dispute over ${title}: ${reasons}`,
      actions: mission.confirmedBy.includes(contract.companyId) ? [file] : [file, confirm],
    },
  } satisfies Record<string, Omit<Move, 'code'>>;
  const code = dueFrom(mission, contract);
  const moves: Move[] = code ? [{ code, ...due[code] }] : [];
  if (!cancellation || cancellation.requestedBy.includes(contract.companyId)) return moves;
  const asking = cancellation.requestedBy.map((id) => contractOf(mission, id));
  const askers = andList(asking.map((asker) => partyNameIn(asker, names)));
  const theirs = gameAsSeenBy(game, asking[0] ?? contract, names).title;
  const detail = `${askers} asked to cancel ${theirs}: ${cancellation.reason}`;
  // Whoever has signed a proposal has nothing more to do for it to go on.
  const playOn = mission.state === 'proposed' ? (contract.signed ? [] : [sign]) : [file];
  return [...moves, { code: 'answer_cancellation', detail, actions: [cancel, ...playOn] }];
}

function actionsOn(
  { id, report, termsVersion }: Mission,
  contract: Contract,
): Record<'sign' | 'file' | 'confirm' | 'dispute' | 'cancel', TaskAction> {
  const path = `/v1/missions/${id}`;
  const { side, employer } = contract;
  const companyId = contract.companyId ?? undefined;
  const force = employer === null ? ['unitIds', 'employer'] : ['unitIds'];
  const version = report?.version;
  const battle = ['fieldHeldBy', 'attacker', 'defender'];
  const label = report ? 'Correct the report' : 'Report the game';
  return {
    sign: action('sign', 'Sign', `POST ${path}/sign`, { side, companyId, termsVersion }, force),
    file: action('report', label, `PUT ${path}/report`, { baseVersion: version ?? 0 }, battle),
    confirm: action('confirm', 'Confirm', `POST ${path}/confirm`, { side, companyId, version }),
    dispute: action('dispute', 'Dispute', `POST ${path}/dispute`, { companyId }, ['reason']),
    cancel: action('cancel', 'Cancel the game', `POST ${path}/cancel`, {}, ['reason']),
  };
}

/** A scenario is played by members, who need no company. */
export function scenarioTasks(
  scenario: Scenario,
  active: readonly Company[],
  names: Names,
): TaskDraft[] {
  const { id: scenarioId, kind, memberIds } = scenario;
  const route = `POST /v1/scenarios/${scenarioId}/moves`;
  return waitingOn(scenario).map((memberId) => {
    const others = memberIds.filter((id) => id !== memberId).map((id) => names.get(id) ?? '');
    return {
      code: 'scenario_turn',
      memberId,
      scenarioId,
      required: true,
      companyId: active.find(({ ownerId }) => ownerId === memberId)?.id ?? null,
      detail: `Make a move in the ${spoken(kind)} scenario against ${andList(others)}`,
      opponents: others.map((name) => ({ companyId: null, name })),
      actions: [action('move', 'Make a move', route, {}, ['type'])],
    };
  });
}
