import { newLeague } from '../support/league';

/** An invented catalog: mechs of 20 to 100 tons in three grades, and tanks of two motive types. */
const CATALOG = [
  'chassis,model,type,motive,tons,cost,tech_base,battle_value,full_head_ejection',
  ...[20, 35, 50, 65, 80, 100].flatMap((tons) => [
    ...[80, 100, 190].map(
      (price, grade) =>
        `Mech ${tons},M${grade},mech,,${tons},${tons * price * 1001},inner_sphere,${tons * (21 + 3 * grade)},${grade === 1}`,
    ),
    ...['tracked', 'hover'].map(
      (motive) =>
        `Tank ${tons},${motive},vehicle,${motive},${tons},${tons * 22_007},inner_sphere,${tons * 16},`,
    ),
  ]),
].join('\n');

export async function stockedLeague(
  server: Parameters<typeof newLeague>[0],
  options: Parameters<typeof newLeague>[1] = {},
  catalog: Buffer = Buffer.from(CATALOG),
) {
  const league = await newLeague(server, { preset: 'club', ...options });
  await league.organizer.post(`${league.path}/designs/import`, catalog);
  return league;
}
