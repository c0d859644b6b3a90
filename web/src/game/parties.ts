import type { Contract, Mission } from 'paymaster/api';
import { titled } from '../kit/wording';
import { useCompanyNames } from '../record/company-names';
import { useLeague } from '../session/league';
import { useParam } from '../shell/routes';

export const SIDES = ['attacker', 'defender'] as const;
export type Side = (typeof SIDES)[number];

export type Party = Contract & { side: Side };

export function partiesOf(mission: Mission, only?: Side): Party[] {
  return (only ? [only] : SIDES).map((side) => ({ ...mission[side], side }));
}

export function partyOf(mission: Mission, companyId: string | null | undefined): Party | undefined {
  return companyId ? partiesOf(mission).find((party) => party.companyId === companyId) : undefined;
}

export const gameTitle = ({ size, type }: Pick<Mission, 'size' | 'type'>): string =>
  `${titled(type)} (${size})`;

/** The party that the screen speaks for: the one in its address, or else the member's own. */
export function useActing(mission: Mission): Party | undefined {
  const { me, actsFor } = useLeague();
  const [company] = useParam('company');
  const party = partyOf(mission, company ?? me.companyId);
  return party && actsFor(party.companyId) ? party : undefined;
}

export function usePartyNames(): (party: Contract) => string {
  const nameOf = useCompanyNames();
  return ({ guest, companyId }) => (guest === null ? nameOf(companyId) : `${guest} (guest)`);
}
