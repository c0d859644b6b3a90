import { type Books, byId } from '../../core/books';
import { isOnRoster, type Pilot, ratingOf } from '../../core/pilot';
import { gamesUntilLeaving } from './crews.rules';
import type { PilotDto } from './pilots.dto';
import { dueStep, legalSteps } from './training.rules';

export function pilotView(books: Books, pilot: Pilot): PilotDto {
  return {
    id: pilot.id,
    companyId: pilot.companyId,
    name: pilot.name,
    notes: pilot.notes,
    externalId: pilot.externalId,
    gunnery: pilot.gunnery,
    piloting: pilot.piloting,
    rating: ratingOf(pilot),
    skillPoints: pilot.skillPoints,
    commander: pilot.commander,
    trade: pilot.trade,
    status: pilot.status,
    unitId: pilot.unitId,
    captorId: pilot.captorId,
    givenUp: pilot.givenUp,
    gamesUntilLeaving: gamesUntilLeaving(books, pilot),
    training: isOnRoster(pilot) ? legalSteps(books.rules, pilot) : [],
    trainingDue: dueStep(books.rules, pilot) !== null,
  };
}

export function pilotIn(books: Books, id: string): PilotDto {
  return pilotView(books, byId(books.pilots, id));
}
