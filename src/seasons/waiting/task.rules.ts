import type { Company } from '../../core/company';
import type { Side } from '../../core/mission';
import { definedIn, type Fields } from '../../core/records';
import type { Names } from '../../missions/news.rules';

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
  'buy_back_unit',
  'scenario_turn',
  'approve_report',
] as const;

/** One request that would resolve a task. */
export interface TaskAction {
  name: string;
  label: string;
  route: string;
  /** The part of the request body that is already known. */
  body: Fields;
  /** The fields that the user must add to it. */
  needs: string[];
}

export interface Opponent {
  /** Null for a guest, and in a scenario. */
  companyId: string | null;
  name: string;
}

/** The fields that say what a task is about, all null by default. */
const NO_SUBJECT = {
  missionId: null as string | null,
  side: null as Side | null,
  playedOn: null as string | null,
  roundId: null as string | null,
  tableNumber: null as number | null,
  washupId: null as string | null,
  dealId: null as string | null,
  pilotId: null as string | null,
  unitId: null as string | null,
  scenarioId: null as string | null,
};

/** A task as a rule returns it, before defaults are filled in. */
export interface TaskDraft extends Partial<typeof NO_SUBJECT> {
  code: (typeof TASK_CODES)[number];
  /** Who must act: this company, else `memberId`, else (if both are null) an organizer. */
  companyId: string | null;
  memberId?: string | null;
  detail: string;
  /** False for an optional task. */
  required?: boolean;
  holdsUp?: string[];
  opponents?: Opponent[];
  actions: [TaskAction, ...TaskAction[]];
  /** Defaults to the first action's route. */
  route?: string;
}

export interface Task extends Required<Omit<TaskDraft, 'actions'>> {
  actions: TaskAction[];
  companyName: string | null;
  memberName: string | null;
  holdsUpNames: string[];
  pilotName: string | null;
  unitName: string | null;
}

export function action(
  name: string,
  label: string,
  route: string,
  body: Fields = {},
  needs: string[] = [],
): TaskAction {
  return { name, label, route, body: definedIn(body), needs };
}

/** A guest has no id, so `names` has its name under the id of its game. */
export function opponentNamed(
  companyId: string | null,
  names: Names,
  missionId: string | null = null,
): Opponent {
  return { companyId, name: names.get(companyId ?? missionId ?? '') ?? '' };
}

export function completeTask(
  draft: TaskDraft,
  names: Names,
  owners: ReadonlyMap<string, Company['ownerId']>,
): Task {
  const memberId = draft.memberId ?? owners.get(draft.companyId ?? '') ?? null;
  const { route } = draft.actions[0];
  const task = { ...NO_SUBJECT, required: false, holdsUp: [], opponents: [], route, ...draft };
  const nameOf = (id: string | null): string | null => names.get(id ?? '') ?? null;
  return {
    ...task,
    memberId,
    memberName: nameOf(memberId),
    companyName: nameOf(task.companyId),
    holdsUpNames: task.holdsUp.map((id) => nameOf(id) ?? ''),
    pilotName: nameOf(task.pilotId),
    unitName: nameOf(task.unitId),
  };
}
