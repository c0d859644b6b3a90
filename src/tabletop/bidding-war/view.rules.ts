import { capacityOf } from './models.rules';
import {
  type Bidder,
  type BiddingWarState,
  type CoffinName,
  COFFINS,
  type Model,
  openCoffins,
  roundOf,
  scoreOf,
} from './state.rules';

type Shown = Pick<
  BiddingWarState,
  'phase' | 'pickedCoffin' | 'allocations' | 'looseTokens' | 'wipRolls'
>;

export interface BiddingWarView extends Shown {
  players: (Bidder & { sealed: boolean; score: number })[];
  coffins: { coffin: CoffinName; tokens: number; open: boolean }[];
  round: number | null;
  models: (Model & { capacity: number })[];
}

export function biddingWarView(state: BiddingWarState, readerId: string | null): BiddingWarView {
  const { phase, pickedCoffin, allocations, looseTokens, wipRolls } = state;
  const open = phase === 'play' ? openCoffins(state) : [];
  return {
    phase,
    players: state.players.map(({ memberId, tokensLeft, allocation }) => ({
      memberId,
      tokensLeft,
      sealed: allocation !== null,
      allocation: memberId === readerId ? allocation : null,
      score: scoreOf(state, memberId),
    })),
    pickedCoffin,
    allocations,
    coffins: COFFINS.map((coffin) => ({
      coffin,
      tokens: state.coffins[coffin],
      open: open.includes(coffin),
    })),
    round: phase === 'play' ? roundOf(state) : null,
    models: state.models.map((model) => ({ ...model, capacity: capacityOf(model) })),
    looseTokens,
    wipRolls,
  };
}
