import { newLeague } from '../../support/league';
import type { Api } from '../../support/api';

/** Names that test a layout: long, with no place to break, and with markup. */
export const LONG = {
  league: 'The Greater Northwind & Outreach Tuesday Night Mercenary League',
  player: 'Maximiliana Featherstonehaugh-Cholmondeley',
  company: "Colonel Wolfeschlegelsteinhausenbergerdorff's Own Irregulars",
  rival: '<i>Dust</i> Devils of the Outer Periphery Reaches',
  unit: 'The Unreasonably Persistent Debt Collector',
  crew: 'Anastasia “Two Left Actuators” Kerenskaya-Smythe',
};

const LANCE = ['shockwave', 'sentry', 'scout', 'tank'] as const;

/** A league with long names, a company of twelve units, and a rival of four. */
export async function crowdedLeague(server: { admin: Api }) {
  const league = await newLeague(server, {
    name: LONG.league,
    rules: { founding: { funds: 150_000_000 }, missions: { maxUnits: 12 } },
  });
  const [own, rival] = await Promise.all([
    league.company(
      LONG.company,
      [...LANCE, ...LANCE, 'platoon', 'platoon', 'squad', 'squad'],
      await league.member('player', LONG.player),
    ),
    league.company(LONG.rival, [...LANCE], await league.member('player', 'Tom')),
  ]);
  await own.api.patch(`/units/${own.units[0]}`, { name: LONG.unit });
  await own.api.patch(`/pilots/${own.pilots[0]}`, { name: LONG.crew });
  return { league, own, rival };
}
