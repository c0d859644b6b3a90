import { type Books, withWashup } from './books';
import type { Movement } from './entry';
import { Refusal } from './refusal';
import { nextStageOf, STAGE_NAMES, type StageName, type Washup } from './washup';

export function openWashupOf(books: Books): Washup | null {
  return books.company.openWashupId === null ? null : books.washup;
}

/**
 * Lets an action through between games, or once its stage is next or done, and says where its
 * entries belong.
 */
export function atStage(books: Books, stage: StageName): Pick<Movement, 'stage' | 'missionId'> {
  const washup = openWashupOf(books);
  if (!washup) return { stage: null, missionId: null };
  if (STAGE_NAMES.indexOf(stage) > washup.stagesDone) {
    const next = nextStageOf(washup) ?? '';
    throw new Refusal(
      'stage_out_of_order',
      `That belongs to the ${stage} stage; the wash-up of ${books.company.name} is at ${next}`,
    );
  }
  return { stage, missionId: washup.missionId };
}

export interface Remark {
  code: string;
  detail: string;
  unitId?: string;
  pilotId?: string;
}

/** Writes on the open wash-up's record; between games there is nowhere to write. */
export function note(books: Books, stage: StageName, remark: Remark): Books {
  const washup = openWashupOf(books);
  if (!washup) return books;
  const { code, detail, unitId = null, pilotId = null } = remark;
  return withWashup(books, { notes: [...washup.notes, { stage, code, detail, unitId, pilotId }] });
}
