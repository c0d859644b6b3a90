import type { Company } from '../../../core/company';
import type { Category, Entry } from '../../../core/entry';
import { dateIn } from '../../../core/time-zone';

const TREASURY = 'assets:treasury';
const CBILLS = 'CB';

/**
 * The other account of each category. Deals are expenses in both directions, so money received
 * reduces the expense.
 */
const CONTRA: Record<string, readonly Category[]> = {
  equity: ['opening_balance', 'adjustment'],
  income: [
    'contract_pay',
    'clause_bonus',
    'club_bonus',
    'painted_bonus',
    'light_force',
    'relief',
    'transport_cover',
    'salvage',
    'sale',
  ],
  expenses: [
    'transport',
    'maintenance',
    'salary',
    'repair',
    'ransom',
    'purchase',
    'buy_back',
    'upgrade',
    'recruitment',
    'trade',
    'payment',
  ],
};

const ACCOUNTS = new Map(
  Object.entries(CONTRA).flatMap(([kind, categories]) =>
    categories.map((category) => [category, `${kind}:${category}`] as const),
  ),
);

/** Declares every account and the commodity, so that `hledger check --strict` passes. */
export function journalHeading({ id, name }: Company, unicode: boolean): string {
  const accounts = [TREASURY, ...ACCOUNTS.values()].map((account) => `account ${account}\n`);
  return `# ${oneLine(name, unicode)} (${id})\n\ncommodity 1,000. ${CBILLS}\n\n${accounts.join('')}`;
}

/** The `seq` comes first, as the code, so that a leading "*", "!" or "(" stays in the description. */
export function transaction(
  entry: Entry,
  gameId: string | null,
  zone: string,
  unicode: boolean,
): string {
  const { recordedAt, seq, explanation, hash, amount, balance, category, unitId } = entry;
  const tags = Object.entries({ hash, game: gameId, unit: unitId })
    .flatMap(([tag, value]) => (value === null ? [] : `    ; ${tag}:${value}`))
    .join('\n');
  return `
${dateIn(zone, recordedAt)} (${seq}) ${oneLine(explanation, unicode)}
${tags}
    ${TREASURY}  ${amount} ${CBILLS} = ${balance} ${CBILLS}
    ${ACCOUNTS.get(category) ?? `expenses:${category}`}  ${-amount} ${CBILLS}
`;
}

/** A journal has no escapes. A line break would end a description, and ";" or "|" would split it. */
function oneLine(text: string, unicode: boolean): string {
  const spaced = text.replace(/[\p{Cc}\s]+/gu, ' ');
  return (unicode ? spaced : inAscii(spaced)).replaceAll(';', ',').replaceAll('|', '/');
}

/** hledger reads in the locale's encoding, and under cron or Docker one "ë" would stop it. */
function inAscii(text: string): string {
  const codeOf = (char: string): string => (char.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC')
    .replace(/[^ -~]/gu, (char) => `<U+${codeOf(char).padStart(4, '0')}>`);
}
