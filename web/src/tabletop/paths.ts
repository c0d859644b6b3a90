import { to } from '../shell/paths';

export const toTable = {
  forces: (gameId: string) => to.table(`/games/${gameId}`),
  unit: (id: string, gameId: string) => to.table(`/units/${id}?game=${gameId}`),
  anyUnit: () => to.table('/any-unit'),
  start: (kind: string) => to.table(`/start/${kind}`),
  scenario: (id: string) => to.table(`/scenarios/${id}`),
};

export const upToTable = (): { href: string; label: string } => ({
  href: to.table(),
  label: 'At the table',
});
