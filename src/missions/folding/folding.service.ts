import { Injectable } from '@nestjs/common';
import { CompanyDto } from '../../companies/companies.dto';
import { companyView } from '../../companies/company.view';
import type { Call } from '../../store/call';
import type { WithReceipt } from '../../store/receipt';
import { Store } from '../../store/store';
import { windUp } from './folding';

@Injectable()
export class FoldingService {
  constructor(private readonly store: Store) {}

  fold(call: Call, id: string): Promise<WithReceipt<CompanyDto>> {
    return this.store.write(call, async (command) => {
      const books = await windUp(command, await command.activeBooks(id), 'folded');
      const [{ company }] = books;
      const summary = `${company.name} folded`;
      const receipt = await command.save({ kind: 'company_folded', summary, books });
      return { ...companyView(company), receipt };
    });
  }
}
