import { gamesUntilLeaving } from '../../companies/pilots/crews.rules';
import { type Books, commanderOf, rosterPilots } from '../../core/books';
import type { Deal } from '../../core/deal';
import type { Contract, Mission } from '../../core/mission';
import { figure } from '../../core/money';
import type { Pilot } from '../../core/pilot';
import { distinct } from '../../core/records';
import { nextStageOf } from '../../core/washup';
import { spoken } from '../../core/words';
import { answererOf } from '../../deals/deals.rules';

export const TASK_CODES = [
  'found_company',
  'sign_mission',
  'report_game',
  'confirm_report',
  'resolve_dispute',
  'answer_cancellation',
  'run_washup',
  'promote_commander',
  'seat_crew',
  'ransom_or_give_up',
  'ransom_or_release',
  'persuade_captive',
  'answer_deal',
  'approve_deal',
] as const;

export interface Task {
  code: (typeof TASK_CODES)[number];
  /** Whose move it is; null for an organizer's. */
  companyId: string | null;
  /** False for what may be done but need not be. */
  required: boolean;
  holdsUp: string[];
  detail: string;
  route: string;
}

function task(code: Task['code'], companyId: string | null, detail: string, route: string): Task {
  return { code, companyId, required: false, holdsUp: [], detail, route };
}

export function missionTasks(mission: Mission): Task[] {
  return mission.contracts.flatMap((contract) => {
    const { companyId } = contract;
    const waiting = mission.contracts.filter((other) => other !== contract && other.signed);
    const holdsUp = distinct(waiting.map((other) => other.companyId));
    return movesOf(mission, contract).map(([code, detail, verb, action]) => ({
      ...task(code, companyId, detail, `${verb} /v1/missions/${mission.id}/${action}`),
      required: code !== 'answer_cancellation' && (code !== 'sign_mission' || holdsUp.length > 0),
      holdsUp,
    }));
  });
}

type Move = [code: Task['code'], detail: string, verb: string, action: string];

function movesOf(mission: Mission, { companyId, guest, signed }: Contract): Move[] {
  const { state, report, confirmedBy, disputes, cancellation } = mission;
  const game = `the ${mission.size} ${spoken(mission.type)}`;
  const moves: Move[] = [];
  if (!signed) moves.push(['sign_mission', `Sign or cancel ${game}`, 'POST', 'sign']);
  if (state === 'signed' && guest === null) {
    moves.push(['report_game', `Play ${game} and report it`, 'PUT', 'report']);
  }
  if (state === 'reported' && report && !confirmedBy.includes(companyId)) {
    moves.push([
      'confirm_report',
      `Confirm or dispute report ${report.version} of ${game}`,
      'POST',
      'confirm',
    ]);
  }
  if (disputes.length > 0) {
    moves.push([
      'resolve_dispute',
      `Settle the dispute over ${game}: ${disputes.map(({ reason }) => reason).join('; ')}`,
      'PUT',
      'report',
    ]);
  }
  if (cancellation && !cancellation.requestedBy.includes(companyId)) {
    moves.push([
      'answer_cancellation',
      `The other side asks to cancel ${game}: ${cancellation.reason}`,
      'POST',
      'cancel',
    ]);
  }
  return moves;
}

export function dealTask(deal: Deal): Task {
  const offer = `a ${spoken(deal.kind)} at ${figure(deal.price)}`;
  const route = `POST /v1/deals/${deal.id}`;
  if (deal.status === 'open') {
    return task('answer_deal', answererOf(deal), `Accept or decline ${offer}`, `${route}/accept`);
  }
  const holdsUp = [deal.payerId, deal.payeeId].filter((id) => id !== null);
  return {
    ...task('approve_deal', null, `Approve or decline ${offer}`, `${route}/approve`),
    required: true,
    holdsUp,
  };
}

export function captiveTasks({ id, name, companyId, captorId, givenUp }: Pilot): Task[] {
  const route = `POST /v1/pilots/${id}`;
  if (givenUp) {
    return [task('persuade_captive', captorId, `Try to persuade ${name}`, `${route}/persuade`)];
  }
  return [
    task(
      'ransom_or_give_up',
      companyId,
      `Offer a ransom for ${name}, or give them up`,
      `${route}/give-up`,
    ),
    task(
      'ransom_or_release',
      captorId,
      `Ask a ransom for ${name}, or release them`,
      `${route}/release`,
    ),
  ];
}

export function companyTasks(books: Books): Task[] {
  const { washup, company } = books;
  const crews = rosterPilots(books);
  const musts: Task[] = [];
  if (washup) {
    const detail = `Finish the wash-up; the next stage is ${spoken(nextStageOf(washup) ?? '')}`;
    musts.push(task('run_washup', company.id, detail, `POST /v1/washups/${washup.id}/run`));
  }
  if (!commanderOf(books)) {
    const heir = crews.find(({ status }) => status === 'active');
    const route = heir
      ? `POST /v1/pilots/${heir.id}/promote`
      : `POST /v1/companies/${company.id}/pilots`;
    musts.push(
      task('promote_commander', company.id, 'Promote a commander before signing again', route),
    );
  }
  const restless = crews.filter((pilot) => (gamesUntilLeaving(books, pilot) ?? Infinity) <= 1);
  const seating = `POST /v1/companies/${company.id}/assignments`;
  return [
    ...musts.map((each) => ({ ...each, required: true })),
    ...restless.map(({ name }) =>
      task('seat_crew', company.id, `Seat ${name}, who is about to leave`, seating),
    ),
  ];
}

/** A company that cannot sign yet holds up whoever has signed and waits for it. */
export function withWaitingOpponents(tasks: readonly Task[]): Task[] {
  return tasks.map((each) => {
    if (each.code !== 'run_washup' && each.code !== 'promote_commander') return each;
    const unsigned = tasks.filter(
      ({ code, companyId }) => code === 'sign_mission' && companyId === each.companyId,
    );
    return { ...each, holdsUp: unsigned.flatMap(({ holdsUp }) => holdsUp) };
  });
}

/** What a party must do for an unconfirmed game to go on. */
export function dueFrom(mission: Mission, { companyId, signed }: Contract): Task['code'] | null {
  const { state, confirmedBy } = mission;
  if (state === 'proposed') return signed ? null : 'sign_mission';
  if (state === 'signed') return 'report_game';
  if (state === 'reported') return confirmedBy.includes(companyId) ? null : 'confirm_report';
  return state === 'disputed' ? 'resolve_dispute' : null;
}
