import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { counted } from '../../core/words';
import { idsOf, type MoveOutcome, type Referee, required } from '../game/game.rules';
import { type DeclaredMech, declareForce, GUARDS_TONS } from './forces.rules';
import { RESCUE_MENU } from './menu.rules';
import {
  BID_STEP,
  maxBid,
  MIN_BID,
  nextBidder,
  type RescueMove,
  type RescueState,
  sideOf,
  weatherNow,
} from './state.rules';
import { reportTurn } from './turn.rules';
import { rescueView, type RescueView } from './view.rules';
import { assertWeatherPlan } from './weather.rules';

type Outcome = MoveOutcome<RescueState>;

export const rescue: Referee<RescueState, RescueMove, RescueView> = {
  title: 'Rescue',
  description:
    'A BattleTech tiebreaker. Bid tonnage to play the Rescue party, then fight in the rain.',
  game: 'BattleTech',
  players: 2,
  menu: RESCUE_MENU,

  start: (memberIds, dice) => ({
    phase: 'bidding',
    memberIds: [...memberIds],
    firstBidderId: required(memberIds[dice(2) - 1]),
    bids: [],
    guards: null,
    rescueParty: null,
    weatherPlan: null,
    revealedWeather: '',
    turn: null,
    reports: [],
    holeClosedOnTurn: null,
    result: null,
  }),

  waitingOn: (state) => nextMoves(state).memberIds,

  movesOf(state, playerId) {
    const { memberIds, moves } = nextMoves(state);
    return memberIds.includes(playerId) ? moves : [];
  },

  play(state, move, { memberId }) {
    switch (move.type) {
      case 'bid':
        return bid(state, move.tons, memberId);
      case 'drop_out':
        return dropOut(state, memberId);
      case 'declare_force':
        return declare(state, move.mechs, memberId);
      case 'seal_weather':
        return sealWeather(state, move.plan);
      case 'reveal_weather':
        return revealWeather(state);
      case 'report_turn':
        return reportTurn(state, move, memberId);
    }
  },

  view: rescueView,

  withoutSecrets: (state) => ({
    ...state,
    weatherPlan: state.weatherPlan && state.revealedWeather,
  }),
};

function nextMoves(state: RescueState): { memberIds: string[]; moves: RescueMove['type'][] } {
  if (state.phase === 'bidding') return { memberIds: [nextBidder(state)], moves: bidMoves(state) };
  const party = [required(state.rescueParty).memberId];
  switch (state.phase) {
    case 'guards_force':
      return { memberIds: [required(state.guards).memberId], moves: ['declare_force'] };
    case 'rescue_force':
      return { memberIds: party, moves: ['declare_force'] };
    case 'weather_plan':
      return { memberIds: party, moves: ['seal_weather'] };
    case 'play': {
      if (weatherNow(state) === null) return { memberIds: party, moves: ['reveal_weather'] };
      const memberIds = state.memberIds.filter((id) => !idsOf(state.reports).includes(id));
      return { memberIds, moves: ['report_turn'] };
    }
  }
}

/** Ruling: the opener must bid. */
function bidMoves(state: RescueState): RescueMove['type'][] {
  const most = maxBid(state);
  if (most === null) return ['bid'];
  return most < MIN_BID ? ['drop_out'] : ['bid', 'drop_out'];
}

function bid(state: RescueState, tons: number, memberId: string): Outcome {
  const most = maxBid(state);
  if (tons < MIN_BID) throw new Refusal('invalid_bid', `No bid is under ${MIN_BID} tons`);
  if (most !== null && tons > most) {
    throw new Refusal(
      'invalid_bid',
      `A bid is at least ${BID_STEP} tons under the last, so at most ${figure(most)}`,
    );
  }
  return {
    state: { ...state, bids: [...state.bids, { memberId, tons }] },
    action: `bid ${figure(tons)} tons`,
  };
}

function dropOut(state: RescueState, memberId: string): Outcome {
  const lastBid = required(state.bids.at(-1));
  const guards = { memberId, maxTons: GUARDS_TONS, mechs: [] };
  const rescueParty = { memberId: lastBid.memberId, maxTons: lastBid.tons, mechs: [] };
  return {
    state: { ...state, phase: 'guards_force', guards, rescueParty },
    action: 'dropped out, and plays the Guards',
  };
}

function declare(state: RescueState, mechs: DeclaredMech[], memberId: string): Outcome {
  const side = sideOf(state, memberId);
  const force = declareForce(required(state[side]), mechs, side === 'guards');
  return {
    state: { ...state, phase: side === 'guards' ? 'rescue_force' : 'weather_plan', [side]: force },
    action: `declared ${counted(mechs.length, 'mech')}`,
  };
}

function sealWeather(state: RescueState, weatherPlan: string): Outcome {
  assertWeatherPlan(weatherPlan);
  return {
    state: { ...state, phase: 'play', weatherPlan, turn: 1 },
    action: 'sealed a weather plan',
  };
}

function revealWeather(state: RescueState): Outcome {
  const turn = required(state.turn);
  return {
    state: { ...state, revealedWeather: required(state.weatherPlan).slice(0, turn) },
    action: `revealed the weather for turn ${turn}`,
  };
}
