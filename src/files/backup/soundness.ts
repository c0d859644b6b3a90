import { distinct } from '../../core/records';
import { LeagueDto } from '../../leagues/leagues.dto';
import { checkAccounts } from '../../records/accounts/check-accounts';
import { contradictionIn, straySeats } from '../../records/proof/consistency.queries';
import { proveLeague } from '../../records/proof/prove-league';
import { verifyLeague } from '../../records/proof/verify-league';
import { CompanyEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import type { RestoredLeagueDto } from './backup.dto';
import { badFile } from './format/envelope';

export async function assertConsistent(reader: Reader): Promise<void> {
  const fault = await contradictionIn(reader);
  if (fault !== null) throw badFile(`The backup is inconsistent: ${fault}`);
}

/**
 * Refuses a restored league whose rows do not match its log. Any other problem was written by a
 * released version, so the league is restored as it was and the problem is reported for an
 * organizer to fix.
 */
export async function verifyRestored(
  reader: Reader,
): Promise<Omit<RestoredLeagueDto, keyof LeagueDto | 'leagueHead' | 'changes'>> {
  const { findings: disproofs } = await proveLeague(reader);
  const findings = await straySeats(reader);
  if (disproofs.length > 0) {
    const details = distinct([disproofs[0]?.detail, findings[0]?.detail]);
    throw badFile(`The league does not verify. ${details.join('. ')}`);
  }
  const companies = (await reader.all(CompanyEntity)).map(
    ({ id, name, ledgerLength, ledgerHead }) => ({
      id,
      name,
      entries: ledgerLength,
      ledgerHead,
    }),
  );
  const { discrepancies } = await checkAccounts(reader);
  return { companies, findings, discrepancies };
}

/**
 * `fault` is why a restore would refuse a backup of the league, or null. `head` is the league's
 * head when it was checked.
 */
export async function restoreFault(
  reader: Reader,
): Promise<{ fault: string | null; head: string }> {
  const { findings, head } = await verifyLeague(reader);
  return { fault: findings.find(({ code }) => code !== 'stray_seat')?.detail ?? null, head };
}
