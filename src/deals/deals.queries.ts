import { In, Not, type SelectQueryBuilder } from 'typeorm';
import type { Deal } from '../core/deal';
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

/** What a deal's payer has already paid its payee over the same game. */
export async function settledLike(
  reader: Reader,
  { payerId, payeeId, missionId }: Deal,
): Promise<Deal[]> {
  if (payeeId === null || missionId === null) return [];
  return reader.list(DealEntity, { status: 'settled', payerId, payeeId, missionId }).getMany();
}
