import { idsOf, type MoveOutcome, opponentOf, type Referee } from '../game/game.rules';
import { pickCoffin, pickerId, sealAllocation } from './allocation.rules';
import { BIDDING_WAR_MENU } from './menu.rules';
import { addModel, extractTokens, pickUpTokens, setModelState, takeTokens } from './models.rules';
import {
  activePlayerId,
  type BiddingWarMove,
  type BiddingWarState,
  type CoffinName,
  COFFINS,
  modelsOf,
  roundOf,
  scoreOf,
  TOKENS_EACH,
} from './state.rules';
import { biddingWarView, type BiddingWarView } from './view.rules';

type MoveType = BiddingWarMove['type'];

const ROUNDS = 3;

export const biddingWar: Referee<BiddingWarState, BiddingWarMove, BiddingWarView> = {
  title: 'Bidding War',
  description:
    'An Infinity mission, with tokens bid in secret. The first player takes the first turn.',
  game: 'Infinity',
  players: 2,
  menu: BIDDING_WAR_MENU,

  start: (memberIds) => ({
    phase: 'picking',
    players: memberIds.map((memberId) => ({ memberId, tokensLeft: TOKENS_EACH, allocation: null })),
    pickedCoffin: null,
    allocations: [],
    coffins: Object.fromEntries(COFFINS.map((name) => [name, 0])) as Record<CoffinName, number>,
    turnsPlayed: 0,
    models: [],
    looseTokens: 0,
    wipRolls: [],
    result: null,
  }),

  waitingOn,

  movesOf(state, playerId) {
    if (state.phase === 'play') return movesInPlay(state, playerId);
    if (!waitingOn(state).includes(playerId)) return [];
    return [state.phase === 'picking' ? 'pick_coffin' : 'seal_allocation'];
  },

  play(state, move, context) {
    const { memberId } = context;
    switch (move.type) {
      case 'pick_coffin':
        return pickCoffin(state, move.coffin);
      case 'seal_allocation':
        return sealAllocation(state, move.tokens, memberId);
      case 'add_model':
        return addModel(state, move, memberId);
      case 'set_model_state':
        return setModelState(state, move, memberId);
      case 'extract_tokens':
        return extractTokens(state, move, context);
      case 'pick_up_tokens':
        return pickUpTokens(state, move, memberId);
      case 'take_tokens':
        return takeTokens(state, move, memberId);
      case 'end_turn':
        return endTurn(state, move.beganInRetreat ?? false, memberId);
    }
  },

  view: biddingWarView,

  withoutSecrets: (state) => ({
    ...state,
    players: state.players.map((player) => ({ ...player, allocation: null })),
  }),
};

function waitingOn(state: BiddingWarState): string[] {
  if (state.phase === 'allocating') {
    return idsOf(state.players.filter(({ allocation }) => allocation === null));
  }
  return [state.phase === 'picking' ? pickerId(state) : activePlayerId(state)];
}

/** A model can go down in the enemy's turn, so its state may be set at any time. */
function movesInPlay(state: BiddingWarState, playerId: string): MoveType[] {
  const hasModels = modelsOf(state, playerId).length > 0;
  const anyTime: MoveType[] = hasModels ? ['add_model', 'set_model_state'] : ['add_model'];
  if (activePlayerId(state) !== playerId) return anyTime;
  const transfers: MoveType[] = hasModels
    ? ['extract_tokens', 'pick_up_tokens', 'take_tokens']
    : [];
  return [...anyTime, ...transfers, 'end_turn'];
}

function endTurn(
  state: BiddingWarState,
  beganInRetreat: boolean,
  memberId: string,
): MoveOutcome<BiddingWarState> {
  const action = `ended their turn in round ${roundOf(state)}`;
  const next = { ...state, turnsPlayed: state.turnsPlayed + 1 };
  if (!beganInRetreat && roundOf(next) <= ROUNDS) return { state: next, action };
  const opponentId = opponentOf(idsOf(state.players), memberId);
  const lead = scoreOf(state, memberId) - scoreOf(state, opponentId);
  const leaderId = lead > 0 ? memberId : opponentId;
  const ending = beganInRetreat ? 'retreat' : 'last_round';
  return {
    state: { ...state, result: { ending, winnerId: lead === 0 ? null : leaderId } },
    action,
  };
}
