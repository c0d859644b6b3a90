import { namesOfCompanies, type Names } from '../missions/news.rules';
import { CompanyEntity } from '../store/entities';
import type { Reader } from '../store/reader';

export async function companyNames(reader: Reader): Promise<Names> {
  const companies = await reader.list(CompanyEntity).select(['row.id', 'row.name']).getMany();
  return namesOfCompanies(companies);
}
