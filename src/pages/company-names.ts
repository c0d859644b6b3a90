import { CompanyEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import type { CompanyNames } from './layout/wording';

export async function companyNames(reader: Reader): Promise<CompanyNames> {
  const companies = await reader.list(CompanyEntity).select(['row.id', 'row.name']).getMany();
  return new Map(companies.map(({ id, name }) => [id, name]));
}
