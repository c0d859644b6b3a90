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

export interface MoveContext {
  memberId: string;
  dice: Dice;
}

export interface MoveOutcome<State> {
  state: State;
  /**
   * Follows the member's name in the log: "bid 90 tons". It is public, so it must not reveal a
   * hidden choice.
   */
  action: string;
}

/**
 * A move to try against the rules. With `vary`, the largest allowed value of that field is searched
 * for.
 */
export interface Candidate<Move> {
  move: Move;
  vary?: { field: 'tons' | 'tokens' | 'bpv'; from: number; limit: number; decimals?: number };
}

export interface MenuEntry<State, Move> {
  /** The move's rule in a sentence, for a screen to show. */
  help: string;
  /**
   * The moves to try when listing options. They must not depend on another player's hidden choice.
   */
  candidates(state: State, playerId: string): Candidate<Move>[];
}

export type MoveMenu<State, Move extends { type: string }> = {
  [Each in Move as Each['type']]: MenuEntry<State, Each>;
};

/** One scenario's rules. `play` gets only the types of move in `movesOf` or `organizerMoves`. */
export interface Referee<State extends GameState, Move extends { type: string }, View> {
  title: string;
  /** One sentence for a player who is choosing a scenario. */
  description: string;
  /** The tabletop game that it is for. */
  game: string;
  players: number;
  menu: Partial<Record<Move['type'], MenuEntry<State, Move>>>;
  start(memberIds: readonly string[], dice: Dice): State;
  waitingOn(state: State): string[];
  movesOf(state: State, playerId: string): Move['type'][];
  organizerMoves?(state: State): Move['type'][];
  play(state: State, move: Move, context: MoveContext): MoveOutcome<State>;
  /** Without these two, any player may concede, and their opponent wins. */
  mayConcede?(state: State, playerId: string): boolean;
  concede?(state: State, playerId: string): State;
  /** The state with the choices hidden from this reader removed. Every response goes through it. */
  view(state: State, readerId: string | null): View;
  /** The state with no choice that is still hidden from anyone. The game cannot go on from it. */
  withoutSecrets(state: State): State;
}

/** A value that an earlier move must have set. Its absence is a bug, not a refusal. */
export function required<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('The scenario is inconsistent');
  return value;
}

export function opponentOf(memberIds: readonly string[], playerId: string): string {
  return required(memberIds.find((id) => id !== playerId));
}

/** The list with one of its items changed. */
export function updateItem<Item>(
  items: readonly Item[],
  item: Item,
  change: Partial<Item>,
): Item[] {
  return items.map((each) => (each === item ? { ...each, ...change } : each));
}

export function playerIn<Player extends { memberId: string }>(
  players: readonly Player[],
  memberId: string,
): Player {
  return required(players.find((player) => player.memberId === memberId));
}

export function idsOf(players: readonly { memberId: string }[]): string[] {
  return players.map(({ memberId }) => memberId);
}
