import type { Api } from '../support/api';
import { newLeague } from '../support/league';

export interface Seat {
  id: string;
  api: Api;
  /** Makes a move, and gives the scenario as this player then sees it. */
  move: (type: string, fields?: object) => Promise<any>;
}

/** A scenario in a new public league, with a token for each player. */
export async function newTable(server: { admin: Api }, kind: string) {
  const league = await newLeague(server, { public: true });
  const members = [];
  for (const name of ['Ada', 'Bo', 'Cy']) members.push(await league.member('player', name));
  const memberIds = members.slice(0, kind === 'cutthroat' ? 3 : 2).map(({ id }) => id);
  const started = await members[0]!.api.post(`${league.path}/scenarios`, { kind, memberIds });
  const path = `/scenarios/${started.id}`;
  const seat = ({ id, api }: Omit<Seat, 'move'>): Seat => ({
    id,
    api,
    move: (type, fields) => api.post(`${path}/moves`, { type, ...fields }),
  });
  const [ada, bo, cy] = members.map(seat) as [Seat, Seat, Seat];
  const organizer = seat({ id: league.organizerId, api: league.organizer });
  return { league, started, path, ada, bo, cy, organizer };
}

export type Table = Awaited<ReturnType<typeof newTable>>;

/** A Rescue up to the weather plan. The coin is tossed until Ada opens; she is the Rescue party. */
export async function rescueTable(server: { admin: Api }): Promise<Table> {
  const table = await newTable(server, 'rescue');
  const { ada, bo, started } = table;
  if (started.state.firstBidderId !== ada.id) return rescueTable(server);
  await ada.move('bid', { tons: 200 });
  await bo.move('bid', { tons: 150 });
  await ada.move('bid', { tons: 90 });
  await bo.move('drop_out');
  await bo.move('declare_force', {
    mechs: [
      { name: 'Shockwave', tons: 50, command: true },
      { name: 'Sentry', tons: 40 },
    ],
  });
  await ada.move('declare_force', { mechs: [{ name: 'Sentry', tons: 40, reserve: true }] });
  return table;
}

/** A Cutthroat up to the placements. Each player's ships have 100 and 125 BPV. */
export async function cutthroatTable(server: { admin: Api }): Promise<Table> {
  const table = await newTable(server, 'cutthroat');
  await table.ada.move('choose_empire', { empire: 'federation', bpv: [100, 125] });
  await table.bo.move('choose_empire', { empire: 'klingon', bpv: [100, 125] });
  await table.cy.move('choose_empire', { empire: 'hydran', bpv: [100, 125] });
  return table;
}

/** For the ship of that number and the next. */
export const placements = (ship: number, hex = '0101', facing = 'A') => ({
  placements: [
    { ship, hex, facing },
    { ship: ship + 1, hex: '2215', facing: 'D' },
  ],
});
