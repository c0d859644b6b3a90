import { ArrayContains, In } from 'typeorm';
import { giveUp, sendHome } from '../../salvage/captives/captivity.rules';
import { type Books, withCompany } from '../../core/books';
import { sideOf, SIDES, UNCONFIRMED_STATES } from '../../core/mission';
import { Refusal } from '../../core/refusal';
import { askToCancel } from '../agreement.rules';
import { standDown } from '../signing.rules';
import type { Command } from '../../store/command';
import { MissionEntity } from '../../store/entities';
import { NO_SUPPLY } from '../../store/load-supply';
import { loadSettlement } from '../../washup/settlement';
import { runStages, stagesThrough } from '../../washup/washup.rules';

/** Gives the folded company's books first, then those of every other company that it touched. */
export async function fold(command: Command, books: Books): Promise<[Books, ...Books[]]> {
  const others = new Map<string, Books>();
  const change = async (companyId: string, rule: (books: Books) => Books): Promise<void> => {
    others.set(companyId, rule(others.get(companyId) ?? (await command.books(companyId))));
  };
  for (const signerId of await cancelProposals(command, books)) await change(signerId, standDown);
  for (const { id, companyId } of books.captivesHeld) {
    await change(companyId, (owner) => sendHome(owner, id));
  }

  const settled = await finishWashup(command, standDown(books));
  const abandoned = settled.pilots
    .filter(({ status, givenUp }) => status === 'captive' && !givenUp)
    .reduce((next, { id }) => giveUp(next, id), settled);
  return [withCompany(abandoned, { status: 'folded', foldedAt: command.now }), ...others.values()];
}

/** Gives the other companies that had signed. A mission that both sides signed stops the fold. */
async function cancelProposals(command: Command, { company }: Books): Promise<string[]> {
  const pending = { state: In(UNCONFIRMED_STATES), companyIds: ArrayContains([company.id]) };
  const found = await command.list(MissionEntity, pending).getMany();
  const missions = await command.some(
    MissionEntity,
    found.map(({ id }) => id),
  );
  const binding = missions.find(({ state }) => state !== 'proposed');
  if (binding) {
    const detail = `Both sides signed mission ${binding.id}; it must be confirmed or cancelled first`;
    throw new Refusal('mission_open', detail);
  }
  for (const mission of missions) {
    const side = sideOf(mission, company.id);
    command.put(MissionEntity, askToCancel(mission, [side], `${company.name} folded`));
  }
  return missions
    .flatMap((mission) => SIDES.map((side) => mission[side]))
    .flatMap(({ signed, companyId }) =>
      signed && companyId !== company.id ? (companyId ?? []) : [],
    );
}

/** With no repairs, and otherwise the defaults. */
async function finishWashup(command: Command, books: Books): Promise<Books> {
  const { washup } = books;
  if (!washup) return books;
  const mission = await command.get(MissionEntity, washup.missionId);
  const settlement = await loadSettlement(command, mission, washup.side, NO_SUPPLY);
  return runStages(books, stagesThrough(washup), settlement, { repair: [] });
}
