import { setTimeout as sleep } from 'node:timers/promises';

/** FAULTS_SCALE=0.1 makes a tenth of the kills, rounds and requests. */
export const scaled = (count: number) => Math.ceil(count * Number(process.env.FAULTS_SCALE || 1));

export async function until(what: string, holds: () => unknown, seconds = 120) {
  for (const deadline = Date.now() + seconds * 1000; !(await holds()); await sleep(10)) {
    if (Date.now() > deadline) throw new Error(`Waited ${seconds} s in vain for ${what}`);
  }
}
