import type { Ally, Mission, Report } from 'paymaster/api';
import { titled } from '../kit/wording';
import { useLeague } from '../session/league';
import { useParam } from '../shell/routes';

export const SIDES = ['attacker', 'defender'] as const;
export type Side = (typeof SIDES)[number];

/** One company in a game, or a guest: a side's lead or one of its allies. */
export type Party = Ally & { side: Side };

export function partiesOf(mission: Mission, only?: Side): Party[] {
  return (only ? [only] : SIDES).flatMap((side) =>
    [mission[side], ...mission[side].allies].map((party) => ({ ...party, side })),
  );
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

export const nameOf = ({ companyName, guest }: Ally): string =>
  guest === null ? companyName : `${guest} (guest)`;

export const enemyOf = (side: Side): Side => (side === 'attacker' ? 'defender' : 'attacker');

export function sideName(mission: Mission, side: Side): string {
  return partiesOf(mission, side).map(nameOf).join(' and ');
}

export function matchUp(mission: Mission): string {
  return SIDES.map((side) => sideName(mission, side)).join(' v ');
}

export function isPainted(report: Pick<Report, Side> | null, { side, companyId }: Party): boolean {
  const result = report?.[side];
  return (result?.allies.find((ally) => ally.companyId === companyId) ?? result)?.painted ?? false;
}

export const isUnderWay = ({ status }: Mission): boolean =>
  ['signed', 'reported', 'disputed'].includes(status);

/** A game, and the party in it that the screen speaks for. */
export interface Playing {
  mission: Mission;
  acting: Party | undefined;
}
