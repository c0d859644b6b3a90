import { SIDES } from '../../src/core/mission';
import { Playtest } from '../../src/playtest/playtest.rules';
import type { Move } from '../../src/playtest/season.rules';
import { standingsOf } from '../seasons/club';
import type { TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { stockedLeague } from './catalog';

const server = useServer();

/** It has a player of each strategy but one, so that every kind of move is made. */
const SEASON = 3;

/** Sends a modelled season's moves to a real league, whose ids differ from the model's. */
class Replay {
  readonly ids = new Map<string, string>();

  constructor(private readonly league: TestLeague) {}

  async send(modelled: Move) {
    const { organizer } = this.league;
    if (modelled.kind === 'found') {
      const { company, pilots } = modelled.books;
      const founded = await this.league.company(company.name);
      this.ids.set(company.id, founded.id);
      pilots.forEach(({ id }, place) => this.ids.set(id, founded.pilots[place]));
      return;
    }
    const move = this.translated(
      modelled.kind === 'table' ? { ...modelled, books: null } : modelled,
    );
    const company = `/companies/${move.companyId}`;
    const create = async (path: string, { id, ...body }: any) =>
      this.ids.set(id, (await organizer.post(path, body)).id);
    const senders = {
      give_up: () => organizer.post(`/pilots/${move.pilotId}/give-up`),
      promote: () => organizer.post(`/pilots/${move.pilotId}/promote`),
      repair: () => organizer.post(`/units/${move.unitId}/repair`),
      sell: () => organizer.post(`/units/${move.unitId}/sell`),
      buy: () => create(`${company}/units`, move.purchase),
      recruit: () => create(`${company}/pilots`, move.recruit),
      assign: () => organizer.post(`${company}/assignments`, { assign: [move.assignment] }),
      table: () => move.game && this.play(move.game),
    };
    await senders[modelled.kind]();
  }

  private async play({ proposal, signatures, report, choices }: any) {
    const { organizer, path } = this.league;
    const { id } = await organizer.post(`${path}/missions`, proposal);
    for (const side of SIDES) {
      await organizer.post(`/missions/${id}/sign`, { side, ...signatures[side] });
    }
    const mission = await organizer.put(`/missions/${id}/report`, report);
    for (const side of SIDES) {
      await organizer.post(`/washups/${mission[side].washupId}/run`, choices[side]);
    }
  }

  private translated(move: object) {
    return JSON.parse(JSON.stringify(move), (_key, value) => this.ids.get(value) ?? value);
  }
}

it('gives the same treasuries when a playtest season is sent move by move over HTTP', async () => {
  // With two employers both kinds of salvage come soon, so that wrecks change hands within a season.
  const clauses = { full_salvage: { points: 1 }, half_salvage: { points: 0 } };
  const factions = ['Kurita', 'Davion'].map((name) => ({ name, aliases: [], groups: [] }));
  // Dear repairs must sometimes wait until after the wash-up.
  const repairs = { categories: { wrecked: { percent: 60 } } };
  const league = await stockedLeague(server, { rules: { clauses, factions, repairs } });
  const { organizer, path } = league;
  const { rules } = await organizer.get(`${path}/rulebook`);
  const trial = { players: 8, rounds: 12, seed: 1, lossPercent: 150 };
  const season = new Playtest(rules, await organizer.all(`${path}/designs`), trial).season(SEASON);

  const replay = new Replay(league);
  const kinds = new Set<string>();
  for (const move of season.moves()) {
    kinds.add(move.kind);
    await replay.send(move);
  }

  const standings = await standingsOf(league);
  const real = season.members.map(({ books }) =>
    standings.find(({ companyId }) => companyId === replay.ids.get(books.company.id)),
  );
  expect(real.map(({ treasury, netWorth }) => [treasury, netWorth])).toEqual(
    season.members.map(({ books, netWorths }) => [books.company.treasury, netWorths.at(-1)]),
  );
  expect((await organizer.get(`${path}/audit`)).discrepancies).toEqual([]);
  expect([...kinds].sort()).toEqual([
    'assign',
    'buy',
    'found',
    'give_up',
    'promote',
    'recruit',
    'repair',
    'sell',
    'table',
  ]);
  expect(
    season.members.flatMap(({ books }) => books.movements.map(({ category }) => category)),
  ).toEqual(expect.arrayContaining(['light_force', 'relief', 'salvage']));
});
