import type { Choices, Stage, Washup } from 'paymaster/api';
import { useDraft } from '../kit/stored';

export const THE_DEFAULTS =
  "The defaults repair this game's damage as far as cash allows, and leave older damage. They give the " +
  'bonus points, train the crews that must train, and buy and sell nothing.';

/** A stage's ticks are kept once it is booked, so that an undo finds them again. */
type Ticks = Partial<Record<Stage['name'], Choices>>;

export function useTicks({ id }: Washup): ReturnType<typeof useDraft<Ticks>> {
  return useDraft<Ticks>(`washup:${id}`, {});
}
