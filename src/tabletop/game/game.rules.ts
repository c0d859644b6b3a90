import type { Dice } from '../../core/dice';

export const ENDINGS = [
  'concession',
  'rescue_party_lost',
  'command_mechs_lost',
  'last_round',
  'retreat',
  'no_enemy_left',
] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Result {
  ending: Ending;
  /** Null for a draw. */
  winnerId: string | null;
}

export interface GameState {
  result: Result | null;
}

export interface Mover {
  memberId: string;
  dice: Dice;
}

export interface Played<State> {
  state: State;
  /** What the mover did, to follow their name. Everyone reads it, so it holds nothing sealed. */
  deed: string;
}

/** What sets one scenario apart. Only a move that it has listed as open reaches `play`. */
export interface Referee<State extends GameState, Move extends { type: string }, View> {
  title: string;
  players: number;
  start(memberIds: readonly string[], dice: Dice): State;
  waitingOn(state: State): string[];
  movesOf(state: State, playerId: string): Move['type'][];
  organizerMoves?(state: State): Move['type'][];
  play(state: State, move: Move, mover: Mover): Played<State>;
  /** In a game of two the other player wins, and there is no need for these. */
  mayConcede?(state: State, playerId: string): boolean;
  concede?(state: State, playerId: string): State;
  /** The only way out for a state: it leaves out what is sealed from this reader. */
  view(state: State, readerId: string | null): View;
}

/** For what the order of moves has already made sure of. */
export function certain<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('The scenario is inconsistent');
  return value;
}

export function opponentOf(memberIds: readonly string[], playerId: string): string {
  return certain(memberIds.find((id) => id !== playerId));
}

/** The list with one of its items changed. */
export function changed<Item>(items: readonly Item[], item: Item, change: Partial<Item>): Item[] {
  return items.map((each) => (each === item ? { ...each, ...change } : each));
}

export function playerIn<Player extends { memberId: string }>(
  players: readonly Player[],
  memberId: string,
): Player {
  return certain(players.find((player) => player.memberId === memberId));
}

export function idsOf(players: readonly { memberId: string }[]): string[] {
  return players.map(({ memberId }) => memberId);
}
