import type { Move, MoveChoice, Scenario } from 'paymaster/api';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { useDraft } from '../../kit/stored';
import { useLeague } from '../../session/league';
import { nameIn } from './wording';

export type MoveType = Move['type'];
export type MoveOf<Type extends MoveType> = Move & { type: Type };

/** A move that the server would accept, with the range of its one free number. */
export interface Offer<Type extends MoveType> extends Pick<MoveChoice, 'range'> {
  move: MoveOf<Type>;
}

/** At least one. */
export type Offers<Type extends MoveType> = [Offer<Type>, ...Offer<Type>[]];

export interface Option<Type extends MoveType> {
  help: string;
  /** Null when the move is legal but every way to make it is refused. */
  offers: Offers<Type> | null;
  refusals: string[];
}

export const ScenarioContext = createContext<Scenario | null>(null);

export function useScenario(): Scenario {
  const scenario = useContext(ScenarioContext);
  if (!scenario) throw new Error('This belongs inside a scenario');
  return scenario;
}

export function useNames(): (memberId: string | null | undefined) => string {
  return nameIn.bind(null, useScenario());
}

export function atLeastOne<Each>(items: Each[]): [Each, ...Each[]] | null {
  return items.length > 0 ? (items as [Each, ...Each[]]) : null;
}

/** Null unless this member may make that type of move now. */
export function useOption<Type extends MoveType>(type: Type): Option<Type> | null {
  const option = useScenario().options.find((each) => each.type === type);
  if (!option) return null;
  const { help, choices } = option;
  const allowed: Offer<MoveType>[] = choices.filter((choice) => choice.allowed);
  return {
    help,
    offers: atLeastOne(allowed as Offer<Type>[]),
    refusals: [...new Set(choices.flatMap(({ detail }) => detail ?? []))],
  };
}

/** A half-made move, which outlives Reload. It is the member's own, since it may be secret. */
export function useMoveDraft<Value>(
  name: string,
  initial: Value,
): ReturnType<typeof useDraft<Value>> {
  return useDraft(`table:${useScenario().id}:${useLeague().me.id}:${name}`, initial);
}
