import type { Up } from '../kit/layout';
import { to } from '../shell/paths';

export const toTable = {
  forces: (gameId: string) => to.table(`/games/${gameId}`),
  unit: (id: string, gameId: string) => to.table(`/units/${id}?game=${gameId}`),
  anyUnit: () => to.table('/any-unit'),
  start: (kind: string) => to.table(`/start/${kind}`),
  scenario: (id: string) => to.table(`/scenarios/${id}`),
};

export const upToTable = (): Up => ({
  href: to.table(),
  label: 'At the table',
});
