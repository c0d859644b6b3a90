/** Rolls one die. Rules are handed their dice, so that they stay pure. */
export type Dice = (sides: number) => number;

export const ROLLERS = ['table', 'server'] as const;

export interface Roll {
  value: number;
  rolledBy: (typeof ROLLERS)[number];
}

/** The D6 rolled at the table if there is one, and otherwise the server's. */
export function rollD6(dice: Dice, atTable?: number): Roll {
  return atTable === undefined
    ? { value: dice(6), rolledBy: 'server' }
    : { value: atTable, rolledBy: 'table' };
}
