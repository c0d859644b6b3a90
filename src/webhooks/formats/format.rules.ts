import type { League } from '../../core/league';
import type { ReceiverFault } from '../../core/webhook';

/** How one sort of receiver is spoken to. */
export interface Format {
  /** In an event's summary. */
  called: string;
  userAgent: string;
  /** Where to post, given the address that the organizer gave. */
  target: (address: string) => URL;
  testBody: (league: Pick<League, 'id' | 'name'>, now: string) => object;
  /** The statuses after which it must not be called again. */
  finalStatuses: Partial<Record<number, ReceiverFault>>;
}
