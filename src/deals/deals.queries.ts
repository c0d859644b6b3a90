import { In, Not, type SelectQueryBuilder } from 'typeorm';
import { DealEntity } from '../store/entities';
import { Reader } from '../store/reader';
import { DealQuery } from './deals.dto';

export function dealsMatching(
  reader: Reader,
  { status, kind, companyId }: DealQuery,
): SelectQueryBuilder<DealEntity> {
  const found = reader.list(DealEntity, {
    status: status ? In(status) : Not('undone'),
    kind: kind && In(kind),
  });
  if (companyId === undefined) return found;
  return found.andWhere(':companyId IN (row.payerId, row.payeeId)', { companyId });
}
