import { type Referee, idsOf, opponentOf, type Played } from '../game/game.rules';
import { pickCoffin, pickerId, sealAllocation } from './allocation.rules';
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
} from './state.rules';
import { type BiddingWarView, biddingWarView } from './view.rules';

type MoveType = BiddingWarMove['type'];

const TOKENS_EACH = 5;
const ROUNDS = 3;

export const biddingWar: Referee<BiddingWarState, BiddingWarMove, BiddingWarView> = {
  title: 'Bidding War',
  players: 2,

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

  play(state, move, mover) {
    const { memberId } = mover;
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
        return extractTokens(state, move, mover);
      case 'pick_up_tokens':
        return pickUpTokens(state, move, memberId);
      case 'take_tokens':
        return takeTokens(state, move, memberId);
      case 'end_turn':
        return endTurn(state, move.beganInRetreat ?? false, memberId);
    }
  },

  view: biddingWarView,
};

function waitingOn(state: BiddingWarState): string[] {
  if (state.phase === 'allocating') {
    return idsOf(state.players.filter(({ allocation }) => allocation === null));
  }
  return [state.phase === 'picking' ? pickerId(state) : activePlayerId(state)];
}

/** Models go down in the enemy's turn too, so a player may always say what became of theirs. */
function movesInPlay(state: BiddingWarState, playerId: string): MoveType[] {
  const hasModels = modelsOf(state, playerId).length > 0;
  const anyTime: MoveType[] = hasModels ? ['add_model', 'set_model_state'] : ['add_model'];
  if (activePlayerId(state) !== playerId) return anyTime;
  const handling: MoveType[] = hasModels ? ['extract_tokens', 'pick_up_tokens', 'take_tokens'] : [];
  return [...anyTime, ...handling, 'end_turn'];
}

function endTurn(
  state: BiddingWarState,
  beganInRetreat: boolean,
  memberId: string,
): Played<BiddingWarState> {
  const deed = `ended their turn in round ${roundOf(state)}`;
  const next = { ...state, turnsPlayed: state.turnsPlayed + 1 };
  if (!beganInRetreat && roundOf(next) <= ROUNDS) return { state: next, deed };
  const opponentId = opponentOf(idsOf(state.players), memberId);
  const lead = scoreOf(state, memberId) - scoreOf(state, opponentId);
  const leaderId = lead > 0 ? memberId : opponentId;
  const ending = beganInRetreat ? 'retreat' : 'last_round';
  return { state: { ...state, result: { ending, winnerId: lead === 0 ? null : leaderId } }, deed };
}
