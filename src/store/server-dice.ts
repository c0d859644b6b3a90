import { randomInt } from 'node:crypto';
import type { Dice } from '../core/dice';

export const serverDice: Dice = (sides) => randomInt(1, sides + 1);
