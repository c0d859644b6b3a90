import type { League, Me } from 'paymaster/api';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Session } from './sessions';

export interface Membership {
  session: Session;
  league: League;
  me: Me;
}

export const MembershipContext = createContext<Membership | null>(null);

interface InLeague extends Membership {
  isOrganizer: boolean;
  /** Which buttons to show. The server decides for itself what to allow. */
  actsFor: (companyId: string | null) => boolean;
}

/** The league on the screen, and who is looking at it. */
export function useLeague(): InLeague {
  const membership = useContext(MembershipContext);
  if (!membership) throw new Error('This screen belongs inside a league');
  const { role, companyId: own } = membership.me;
  const isOrganizer = role === 'organizer';
  const actsFor = (companyId: string | null): boolean =>
    isOrganizer || (role === 'player' && own !== null && companyId === own);
  return { ...membership, isOrganizer, actsFor };
}
