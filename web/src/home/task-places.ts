import type { Task } from 'paymaster/api';
import { to } from '../shell/paths';

const game = ({ missionId, companyId }: Task): string => to.game(missionId ?? '', companyId);

/** A guest has no screen of its own, so its task leads to the deals of the company that it deals with. */
const deals = ({ companyId, opponents }: Task): string =>
  to.deals(companyId ?? opponents[0]?.companyId ?? '');

const crew = ({ pilotId, companyId }: Task): string =>
  pilotId ? to.crew(pilotId) : to.company(companyId ?? '');

const PLACES: Record<Task['code'], (task: Task) => string> = {
  found_company: ({ memberId }) => to.found(memberId ?? undefined),
  sign_mission: ({ missionId, companyId }) => to.sign(missionId ?? '', companyId),
  report_game: ({ missionId, companyId }) => to.report(missionId ?? '', companyId),
  confirm_report: game,
  approve_report: game,
  resolve_dispute: game,
  answer_cancellation: game,
  run_washup: ({ washupId }) => to.washup(washupId ?? ''),
  promote_commander: crew,
  seat_crew: crew,
  ransom_or_give_up: deals,
  ransom_or_release: deals,
  persuade_captive: deals,
  answer_deal: deals,
  buy_back_unit: deals,
  approve_deal: () => to.desk('/approvals'),
  scenario_turn: ({ scenarioId }) => to.table(`/scenarios/${scenarioId ?? ''}`),
};

/** The screen on which a task is done. */
export const placeOf = (task: Task): string => PLACES[task.code](task);
