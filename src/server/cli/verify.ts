import { figure } from '../../core/money';
import type { Fields } from '../../core/records';
import { Chain, HASH_PATTERN } from '../../records/ledger/chain.rules';
import { linesOf, parseLine } from '../../records/ledger/json-lines';
import { type Verdict, verdictOn } from '../../records/ledger/verdict.rules';
import { bare } from '../../records/proof/findings.rules';
import type { LeagueVerdict } from '../../records/proof/league-proof.rules';
import { isReadableRecord, isRecordHeading, proveRecord } from '../../records/proof/record-file';
import { SetupError } from '../settings';
import { bytesOf } from './read-file';

export async function verify(
  file: string,
  { head, json }: { head?: string; json?: boolean },
): Promise<void> {
  if (head !== undefined && !HASH_PATTERN.test(head)) {
    throw new SetupError('--head must be a hash of 64 hexadecimal digits.');
  }
  const lines = parsedLines(file);
  const first = await lines.next();
  // A download that failed leaves an empty file, which must not pass for a sound ledger.
  if (first.done) throw new SetupError(`${file} holds no entries.`);
  const { verdict, summary } = isRecordHeading(first.value)
    ? await judgeRecord(first.value, lines, head)
    : await judgeLedger(first.value, lines, head);
  const failures = verdict.findings.map(({ code, detail }) => `FAILED: ${detail} (${code})`);
  console.log(json ? JSON.stringify(verdict) : (verdict.ok ? summary : failures).join('\n'));
  process.exitCode = verdict.ok ? 0 : 1;
}

interface Judgement {
  verdict: Verdict | LeagueVerdict;
  /** What to say if it is sound. */
  summary: string[];
}

async function* parsedLines(file: string): AsyncGenerator<unknown, void> {
  for await (const line of linesOf(bytesOf(file))) {
    if (line.toString().trim() !== '') yield parseLine(line);
  }
}

async function judgeRecord(
  heading: Fields,
  lines: AsyncIterable<unknown>,
  head?: string,
): Promise<Judgement> {
  if (!isReadableRecord(heading)) {
    throw new SetupError('This record is of a version that this Paymaster does not read.');
  }
  const verdict = await proveRecord(heading, lines, head ?? null);
  const summary = [
    'OK: the log and every ledger are sound.',
    `League:   ${bare(String(heading.leagueId))}`,
    `Events:   ${figure(verdict.events)}`,
    `Entries:  ${figure(verdict.entries)}`,
    `Head:     ${verdict.head}`,
    onGivenHead('event', verdict.givenHeadSeq),
  ];
  return { verdict, summary };
}

async function judgeLedger(
  first: unknown,
  rest: AsyncIterable<unknown>,
  head?: string,
): Promise<Judgement> {
  const chain = new Chain(null, head);
  chain.add(first);
  for await (const entry of rest) chain.add(entry);
  const verdict = verdictOn(chain, null);
  const summary = [
    'OK: the chain is sound.',
    `Company:  ${bare(String(chain.companyId))}`,
    `Entries:  ${figure(verdict.entries)}`,
    `Treasury: ${figure(chain.treasury)}`,
    `Head:     ${verdict.head}`,
    onGivenHead('entry', verdict.givenHeadSeq),
  ];
  return { verdict, summary };
}

function onGivenHead(noun: string, seq: number | null): string {
  return seq === null
    ? 'Give --head from a receipt to rule out a file that was cut short or rewritten whole.'
    : `The given head is ${noun} ${seq}, so the history up to there stands.`;
}
