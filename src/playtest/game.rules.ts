import type { Books } from '../core/books';
import type { Lookups } from '../core/lookups';
import { bySide, type Side, SIDES } from '../core/mission';
import { STAGE_NAMES } from '../core/washup';
import { fileReport, partyIdsOf } from '../missions/reports/agreement.rules';
import { applyReport, booksForWashup } from '../missions/reports/confirmation.rules';
import { readReport, type ReportInput } from '../missions/reports/report.rules';
import { companyObjections } from '../missions/terms/objections.rules';
import { type Proposal, propose } from '../missions/terms/proposal.rules';
import { sign, type Signature } from '../missions/terms/signing.rules';
import { type Choices, gameOf } from '../washup/stages/stage';
import { runStages } from '../washup/washup.rules';
import { battleValuesOf, fight } from './battle.rules';
import type { Chance } from './chance.rules';
import { signatureOf } from './signature.rules';
import type { Strategy } from './strategies.rules';

export interface Player {
  books: Books;
  strategy: Strategy;
  skill: number;
}

/** All that the two players would send to the API. */
export interface Played {
  proposal: Proposal;
  signatures: Record<Side, Signature>;
  report: ReportInput;
  choices: Record<Side, Choices>;
}

export interface Table {
  /** Null if a side could not sign. */
  game: (Played & { battleValues: Record<Side, number> }) | null;
  /** The sides that could not. */
  absent: Side[];
  books: Record<Side, Books>;
}

interface Setting {
  lookups: Lookups;
  lossPercent: number;
  chance: Chance;
}

/** Takes one table from its proposal to the end of both wash-ups. */
export function playTable(
  proposal: Proposal,
  players: Record<Side, Player>,
  { lookups, lossPercent, chance }: Setting,
): Table {
  const { rules, company } = players.attacker.books;
  const { leagueId, foundedAt: now } = company;
  const place = { id: lookups.newId(), leagueId, seq: 1, roundId: null, createdAt: now };
  const proposed = propose(rules, proposal, place);
  const before = bySide((side) => players[side].books);
  const signatures = bySide((side) => signatureOf(before[side], proposed, players[side].strategy));
  const absent = SIDES.filter(
    (side) => signatures[side].unitIds.length === 0 || companyObjections(before[side]).length > 0,
  );
  if (absent.length > 0) return { game: null, absent, books: before };

  const first = sign(proposed, before.attacker, signatures.attacker, rules);
  const { mission, books: second } = sign(
    first.mission,
    before.defender,
    signatures.defender,
    rules,
  );
  const skills = bySide((side) => players[side].skill);
  const report = fight(rules, mission, { skills, lossPercent }, chance);
  const agreed = fileReport(mission, readReport(rules, mission, report, []), partyIdsOf(mission));
  const confirmation = { ...lookups, rules, dice: chance.dice, seasonId: '', now };
  const confirmed = applyReport(agreed, [first.books, second], confirmation);

  const choices = bySide((side): Choices => (players[side].strategy.repairs ? {} : { repair: [] }));
  const books = bySide((side) => {
    const own = booksForWashup(confirmed.parties, before[side].company.id);
    const game = gameOf(confirmed.mission, own.company.id);
    return runStages(own, STAGE_NAMES, { ...game, foldedIds: [], lookups }, choices[side]);
  });
  const battleValues = battleValuesOf(mission);
  return { game: { proposal, signatures, report, choices, battleValues }, absent, books };
}
