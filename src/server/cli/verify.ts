import { figure } from '../../core/money';
import { Chain, HASH_PATTERN } from '../../records/ledger/chain.rules';
import { linesOf, parseLine } from '../../records/ledger/json-lines';
import { type Verdict, verdictOn } from '../../records/ledger/verdict.rules';
import { SetupError } from '../settings';
import { bytesOf } from './read-file';

export async function verify(
  file: string,
  { head, json }: { head?: string; json?: boolean },
): Promise<void> {
  if (head !== undefined && !HASH_PATTERN.test(head)) {
    throw new SetupError('--head must be a hash of 64 hexadecimal digits.');
  }
  const chain = new Chain(null, head);
  for await (const line of linesOf(bytesOf(file))) {
    if (line.toString().trim() !== '') chain.add(parseLine(line));
  }
  // A download that failed leaves an empty file, which must not pass for a sound ledger.
  if (chain.length === 0) throw new SetupError(`${file} holds no entries.`);
  const verdict = verdictOn(chain, null);
  console.log(json ? JSON.stringify(verdict) : inWords(verdict, chain));
  process.exitCode = verdict.ok ? 0 : 1;
}

function inWords(verdict: Verdict, { companyId, treasury }: Chain): string {
  const { ok, entries, head, givenHeadSeq, findings } = verdict;
  if (!ok) return findings.map(({ code, detail }) => `FAILED: ${detail} (${code})`).join('\n');
  return [
    'OK: the chain is sound.',
    `Company:  ${String(companyId)}`,
    `Entries:  ${figure(entries)}`,
    `Treasury: ${figure(treasury)}`,
    `Head:     ${head}`,
    givenHeadSeq === null
      ? 'Give --head from a receipt to rule out a file that was cut short or rewritten whole.'
      : `The given head is entry ${givenHeadSeq}, so the history up to there stands.`,
  ].join('\n');
}
