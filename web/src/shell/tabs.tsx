import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useLeague } from '../session/league';
import { to } from './paths';

const ICONS = {
  Home: 'M3 11 12 3l9 8M5 10v11h5v-6h4v6h5V10',
  Company: 'M12 3 4 6v6c0 5 4 8 8 9 4-1 8-4 8-9V6zM8 13l4-3 4 3',
  Games: 'M12 2v6m0 8v6M2 12h6m8 0h6M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14',
  League: 'M3 21V12h6v9V5h6v16v-6h6v6z',
  Table: 'M4 4h16v16H4zM8 8.5h1m2.5 3.5h1m2.5 3.5h1',
  Desk: 'M8 5H5v16h14V5h-3M8 3h8v4H8zM8 12h8m-8 4h5',
};

/** The tab that a screen lies under, by the first part of its address in the league. */
const TAB_OF: Record<string, keyof typeof ICONS> = {
  '': 'Home',
  news: 'Home',
  found: 'Company',
  companies: 'Company',
  units: 'Company',
  crews: 'Company',
  games: 'Games',
  washups: 'Games',
  standings: 'League',
  table: 'Table',
  desk: 'Desk',
};

export function Tabs(): VNode {
  const { me } = useLeague();
  const { path } = useLocation();
  const tabs: Record<keyof typeof ICONS, string | false> = {
    Home: to.home(),
    Company: me.companyId ? to.company(me.companyId) : me.role === 'player' && to.found(),
    Games: to.games(),
    League: to.standings(),
    Table: to.table(),
    Desk: me.role !== 'player' && to.desk(),
  };
  const open = TAB_OF[path.split('/')[4] ?? ''];
  return (
    <nav class="tabs" aria-label="Main">
      {Object.entries(tabs).map(
        ([name, href]) =>
          href && (
            <a key={name} href={href} aria-current={name === open ? 'page' : undefined}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={ICONS[name as keyof typeof ICONS]} />
              </svg>
              {name}
            </a>
          ),
      )}
    </nav>
  );
}
