import { promote } from '../../companies/pilots/crews.rules';
import { type Books, commanderOf, rosterPilots } from '../../core/books';
import type { Lookups } from '../../core/lookups';
import type { Pilot } from '../../core/pilot';
import type { Unit } from '../../core/unit';
import { buyBackParties, ransomParties } from '../../deals/deals.rules';
import { giveUp, persuade } from '../../salvage/captives/captivity.rules';
import type { Options } from '../stages/stage';
import { offer, type Option, type Allowance, allowanceOf } from './option.rules';
import {
  lessonOptions,
  recruitOptions,
  repairOptions,
  saleOptions,
  seatOptions,
  upgradeOptions,
} from './roster-options.rules';

/** The request body for an offer, without the price, which the two companies negotiate. */
export interface OfferBody {
  kind: 'ransom' | 'buy_back';
  pilotId?: string;
  unitId?: string;
  proposedBy: string;
}

export interface DealOption extends Allowance {
  value: OfferBody;
  label: string;
  /** Null for a guest. */
  otherId: string | null;
}

export type CompanyOptions = Required<Omit<Options, 'bonus' | 'bonusPoints' | 'dueTraining'>> &
  Record<'promote' | 'giveUp' | 'persuade', Option<string>[]> &
  Record<'ransom' | 'buyBack', DealOption[]>;

/** The data from outside a company's books that its options depend on. */
export interface Surroundings {
  /** Includes the other models of its mechs' chassis, for upgrades. */
  lookups: Lookups;
  /** What other companies salvaged from it, and still hold. */
  lostUnits: readonly Unit[];
  /** The books of the companies whose crews it holds. */
  captiveOwners: readonly Books[];
}

export function companyOptions(books: Books, around: Surroundings): CompanyOptions {
  const { lookups, lostUnits, captiveOwners } = around;
  const crews = rosterPilots(books);
  const captives = crews.filter(({ status }) => status === 'captive');
  return {
    repair: repairOptions(books),
    sell: saleOptions(books),
    upgrade: upgradeOptions(books, lookups.designs),
    train: lessonOptions(books),
    recruit: recruitOptions(books, lookups),
    assign: seatOptions(books),
    promote: (commanderOf(books) ? [] : crews).map(({ id, name }) =>
      offer({ value: id, label: `Make ${name} the commander` }, () => promote(books, id)),
    ),
    giveUp: captives.map(({ id, name }) =>
      offer({ value: id, label: `Give ${name} up` }, () => giveUp(books, id)),
    ),
    persuade: captiveOwners.flatMap((owner) => persuasionOptions(books, owner)),
    ransom: [...captives, ...books.captivesHeld].map((pilot) => ransomOption(books, pilot)),
    buyBack: lostUnits.map((unit) => buyBackOption(books, unit)),
  };
}

/** Whether the captor may attempt persuasion does not depend on the roll. */
const ANY_ROLL = 1;

function persuasionOptions(captor: Books, owner: Books): Option<string>[] {
  return captor.captivesHeld
    .filter(({ companyId }) => companyId === owner.company.id)
    .map(({ id, name }) =>
      offer({ value: id, label: `Try to win ${name} over` }, () =>
        persuade({ owner, captor }, id, ANY_ROLL),
      ),
    );
}

function ransomOption({ company }: Books, pilot: Pilot): DealOption {
  const isOurs = pilot.companyId === company.id;
  return {
    value: { kind: 'ransom', pilotId: pilot.id, proposedBy: company.id },
    label: `${isOurs ? 'Offer' : 'Ask'} a ransom for ${pilot.name}`,
    otherId: isOurs ? pilot.captorId : pilot.companyId,
    ...allowanceOf(() => ransomParties(pilot)),
  };
}

function buyBackOption({ company }: Books, unit: Unit): DealOption {
  return {
    value: { kind: 'buy_back', unitId: unit.id, proposedBy: company.id },
    label: `Offer to buy ${unit.name} back`,
    otherId: unit.companyId,
    ...allowanceOf(() => buyBackParties(unit)),
  };
}
