import { Injectable } from '@nestjs/common';
import { byId } from '../../core/books';
import { distinct } from '../../core/records';
import { guestCaptorsOf } from '../../salvage/captives/guests.queries';
import type { Call } from '../../store/call';
import { CompanyEntity } from '../../store/entities';
import { NO_LOOKUPS } from '../../store/load-lookups';
import { Store } from '../../store/store';
import { modelsOfOwnedChassis, salvageLostBy } from '../washup.queries';
import { CompanyOptionsDto, DealOptionDto, NO_COMPANY_OPTIONS } from './company-options.dto';
import { companyOptions, type DealOption } from './company-options.rules';

@Injectable()
export class CompanyOptionsService {
  constructor(private readonly store: Store) {}

  get(call: Call, id: string): Promise<CompanyOptionsDto> {
    return this.store.read(call, async (reader) => {
      const books = await reader.books(id);
      if (books.company.status !== 'active') return NO_COMPANY_OPTIONS;
      const ownerIds = distinct(books.captivesHeld.map(({ companyId }) => companyId));
      const { ransom, buyBack, ...options } = companyOptions(books, {
        lookups: { ...NO_LOOKUPS, designs: await modelsOfOwnedChassis(reader, books) },
        lostUnits: await salvageLostBy(reader, [id]),
        captiveOwners: await reader.booksOfAll(ownerIds),
      });
      const otherIds = distinct([...ransom, ...buyBack].map(({ otherId }) => otherId));
      const others = await reader.findByIds(CompanyEntity, otherIds);
      const guests = await guestCaptorsOf(reader, books.pilots);
      const named = (option: DealOption): DealOptionDto => ({
        ...option,
        otherName: option.otherId && byId(others, option.otherId).name,
        guestName: guests.get(option.value.pilotId ?? '') ?? null,
      });
      return { ...options, ransom: ransom.map(named), buyBack: buyBack.map(named) };
    });
  }
}
