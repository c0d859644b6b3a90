import { type Force, isOperative, type Mech } from './forces.rules';
import { type Bid, maxBid, type RescuePhase, type RescueState, weatherNow } from './state.rules';
import { RANGE_IN_RAIN, type Weather } from './weather.rules';

export interface ForceView extends Force {
  mechs: (Mech & { operative: boolean })[];
}

export interface RescueView {
  phase: RescuePhase;
  firstBidderId: string;
  bids: Bid[];
  maxBid: number | null;
  guards: ForceView | null;
  rescueParty: ForceView | null;
  weatherSealed: boolean;
  weatherPlan: string | null;
  revealedWeather: string;
  turn: number | null;
  weather: Weather | null;
  maxAttackRange: number | null;
  holeClosedOnTurn: number | null;
}

export function rescueView(state: RescueState, readerId: string | null): RescueView {
  const { phase, firstBidderId, bids, revealedWeather, turn, holeClosedOnTurn } = state;
  const weather = weatherNow(state);
  return {
    phase,
    firstBidderId,
    bids,
    maxBid: phase === 'bidding' ? maxBid(state) : null,
    guards: state.guards && forceView(state.guards),
    rescueParty: state.rescueParty && forceView(state.rescueParty),
    weatherSealed: state.weatherPlan !== null,
    weatherPlan: state.rescueParty?.memberId === readerId ? state.weatherPlan : null,
    revealedWeather,
    turn,
    weather,
    maxAttackRange: weather === 'rain' ? RANGE_IN_RAIN : null,
    holeClosedOnTurn,
  };
}

function forceView(force: Force): ForceView {
  return {
    ...force,
    mechs: force.mechs.map((mech) => ({ ...mech, operative: isOperative(mech) })),
  };
}
