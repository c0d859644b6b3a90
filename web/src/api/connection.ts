import { Cell } from '../kit/cell';

/** Whether the last request got through. `navigator.onLine` knows nothing of the hall's wifi. */
export const reachable = new Cell(true);
