import type { Deal } from '../../core/deal';
import { figure } from '../../core/money';
import type { Pilot } from '../../core/pilot';
import { distinct, type Fields } from '../../core/records';
import { refusalFrom } from '../../core/refusal';
import type { Unit } from '../../core/unit';
import { answererOf, buyBackParties } from '../../deals/deals.rules';
import type { Names } from '../../missions/news.rules';
import { action, opponentNamed, type TaskAction, type TaskDraft } from './task.rules';

export function dealTask(deal: Deal, names: Names): TaskDraft {
  const { id: dealId, missionId, pilotId, unitId } = deal;
  const subject = { dealId, missionId, pilotId, unitId };
  const route = `POST /v1/deals/${dealId}`;
  const decline = action('decline', 'Decline', `${route}/decline`);
  if (deal.status === 'open') {
    return {
      ...subject,
      code: 'answer_deal',
      companyId: answererOf(deal),
      detail: `Accept or decline ${offerIn(deal, names)}`,
      opponents: [opponentNamed(deal.proposedBy, names, missionId)],
      actions: [action('accept', 'Accept', `${route}/accept`), decline],
    };
  }
  return {
    ...subject,
    code: 'approve_deal',
    companyId: null,
    required: true,
    detail: `Approve or decline ${offerIn(deal, names)}`,
    holdsUp: distinct([deal.payerId, deal.payeeId]),
    actions: [action('approve', 'Approve', `${route}/approve`), decline],
  };
}

function offerIn(deal: Deal, names: Names): string {
  const [payer, payee] = [deal.payerId, deal.payeeId].map(
    (id) => opponentNamed(id, names, deal.missionId).name,
  );
  const subject = names.get(deal.pilotId ?? deal.unitId ?? '') ?? '';
  const price = `${figure(deal.price)} from ${payer} to ${payee}`;
  return {
    ransom: `a ransom for ${subject}: ${price}`,
    buy_back: `the buy-back of ${subject}: ${price}`,
    sale: `the sale of ${subject}: ${price}`,
    payment: `a payment of ${price}: ${deal.note ?? ''}`,
  }[deal.kind];
}

function offerAction(label: string, leagueId: string, body: Fields): TaskAction {
  return action('offer', label, `POST /v1/leagues/${leagueId}/deals`, body, ['price']);
}

/** A captive's tasks for its owner and its captor. Their `route` is the action that needs no request body. */
export function captiveTasks(pilot: Pilot, names: Names): TaskDraft[] {
  const { id: pilotId, leagueId, name, companyId, captorId, captureMissionId: missionId } = pilot;
  const route = `POST /v1/pilots/${pilotId}`;
  const [owner, captor] = [
    opponentNamed(companyId, names),
    opponentNamed(captorId, names, missionId),
  ];
  const ransom = (label: string, proposedBy: string | null): TaskAction =>
    offerAction(label, leagueId, { kind: 'ransom', pilotId, proposedBy });
  const release = action('release', 'Release them', `${route}/release`);
  const giveUp = action('give_up', 'Give them up', `${route}/give-up`);
  const ofCaptor = { pilotId, missionId, companyId: captorId, opponents: [owner] };
  const forGuest = captorId === null ? `, for ${captor.name}` : '';
  if (pilot.givenUp) {
    const persuade = action('persuade', 'Try to persuade them', `${route}/persuade`);
    const detail = `Try to persuade ${name}, whom ${owner.name} gave up${forGuest}`;
    return [{ ...ofCaptor, code: 'persuade_captive', detail, actions: [persuade, release] }];
  }
  return [
    {
      pilotId,
      missionId,
      companyId,
      opponents: [captor],
      code: 'ransom_or_give_up',
      detail: `Offer a ransom for ${name}, held by ${captor.name}, or give them up`,
      actions: [ransom('Offer a ransom', companyId), giveUp],
      route: giveUp.route,
    },
    {
      ...ofCaptor,
      code: 'ransom_or_release',
      detail: `Ask a ransom for ${name} of ${owner.name}, or release them${forGuest}`,
      actions: [ransom('Ask a ransom', captorId), release],
      route: release.route,
    },
  ];
}

/** No task while the unit is signed for a game, or already has an open buy-back offer. */
export function buyBackTasks(unit: Unit, offers: readonly Deal[], names: Names): TaskDraft[] {
  const { id: unitId, leagueId, lostById: companyId } = unit;
  const isOffered = offers.some((deal) => deal.kind === 'buy_back' && deal.unitId === unitId);
  if (isOffered || refusalFrom(() => buyBackParties(unit))) return [];
  const holder = opponentNamed(unit.companyId, names);
  const body = { kind: 'buy_back', unitId, proposedBy: companyId };
  return [
    {
      code: 'buy_back_unit',
      companyId,
      unitId,
      opponents: [holder],
      detail: `Offer to buy ${unit.name} back from ${holder.name}`,
      actions: [offerAction('Make an offer', leagueId, body)],
    },
  ];
}
