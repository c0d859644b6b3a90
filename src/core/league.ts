export const ROLES = ['organizer', 'player', 'auditor'] as const;
export type Role = (typeof ROLES)[number];

export interface League {
  id: string;
  seq: number;
  name: string;
  public: boolean;
  rulebookVersion: number;
  eventCount: number;
  createdAt: string;
  lastEventAt: string;
}

export interface Member {
  id: string;
  leagueId: string;
  seq: number;
  name: string;
  role: Role;
  /** Null while the token is revoked. */
  tokenHash: string | null;
}
