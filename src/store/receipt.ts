import type { Entry } from '../core/entry';

export interface CompanyReceipt {
  companyId: string;
  entries: Entry[];
  treasury: number;
  ledgerHead: string;
  rosterEtag: string;
}

export interface Receipt {
  eventId: string;
  /** The event's hash. */
  leagueHead: string;
  companies: CompanyReceipt[];
}

export type WithReceipt<Resource> = Resource & { receipt: Receipt };
