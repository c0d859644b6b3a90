import type { VNode } from 'preact';
import { strengthOf } from '../../core/design';
import type { Roll } from '../../core/dice';
import type { EventKind } from '../../core/event';
import type { League } from '../../core/league';
import { contractOf, enemyOf, reportOf } from '../../core/mission';
import { figure } from '../../core/money';
import { titled } from '../../core/words';
import { cbillsIn } from '../../washup/corrected.rules';
import { leaguePath, rosterPath } from '../layout/paths';
import { Facts, sheetOf, Section, type Sheet } from '../layout/sheet';
import { Table } from '../layout/table';
import {
  alliesTold,
  amount,
  battleValueTold,
  dayIn,
  gameDay,
  gameTitle,
  listed,
  outcomeTold,
  sideName,
  signed,
} from '../layout/wording';
import { forceColumns } from './force-columns';
import type { RecordSheet } from './record-sheet.service';
import { EntryLines, Stage } from './stage';

export function recordSheetPage(sheet: RecordSheet): Sheet {
  const { league, company, mission, washup, laterEntries, names } = sheet;
  const { side, corrections } = washup;
  const otherEntries = washup.otherEntries.filter(
    (entry) => !corrections.some(({ seq }) => seq === entry.seq),
  );
  const contract = contractOf(mission, company.id);
  const { title, story } = reportOf(mission);
  const game = listed(
    `Game ${washup.game}`,
    title,
    `${gameTitle(mission)} against ${sideName(mission, enemyOf(side), names)}`,
    alliesTold(mission, company.id, names),
  );
  const trail = [
    { href: leaguePath(league.id), label: league.name },
    { href: rosterPath(company.id), label: company.name },
  ];
  const dice = contract.rescues.flatMap(({ rolls }) => rolls).map((roll) => <Die roll={roll} />);
  return sheetOf(
    {
      kind: 'Contract record sheet',
      title: company.name,
      subtitle: listed(game, gameDay(league, mission)),
      caption: listed(`Game ${washup.game}`, title ?? gameTitle(mission), gameDay(league, mission)),
      trail,
    },
    <>
      <Notices {...sheet} />
      <Facts facts={headlineOf(sheet)} large />
      <Facts facts={termsOf(sheet)} />
      {story !== null && (
        <Section title="The story">
          <p class="story" dir="auto">
            {story}
          </p>
        </Section>
      )}
      {corrections.length > 0 && (
        <Section title="Corrections">
          <EntryLines entries={corrections} />
        </Section>
      )}
      <Section title="Force">
        <Table
          rows={contract.force}
          columns={forceColumns(mission, side, names)}
          empty="No units."
        />
      </Section>
      <Section title="Wash-up">
        <div class="washup">
          <div class="running" aria-hidden="true">
            <p class="line headings">
              <span>Stage and working</span>
              <span>Amount</span>
              <span>Balance</span>
            </p>
          </div>
          <ol class="stages">
            {washup.stages.map((stage) => (
              <Stage stage={stage} sheet={sheet}>
                {stage.name === 'rescue' && dice}
              </Stage>
            ))}
          </ol>
        </div>
      </Section>
      {otherEntries.length > 0 && (
        <Section title="Booked between the stages">
          <EntryLines entries={otherEntries} corrections={corrections} />
        </Section>
      )}
      {laterEntries.length > 0 && (
        <Section title="Booked to this game since it closed">
          <EntryLines entries={laterEntries} corrections={corrections} />
        </Section>
      )}
      <Heads {...sheet} />
    </>,
  );
}

const RULED: Partial<Record<EventKind, string>> = {
  mission_amended: 'Amended',
  mission_voided: 'Voided',
  mission_reconciled: 'Reconciled',
};

function Notices({ league, rulings, washup }: RecordSheet): VNode {
  const foreign = washup.treasury - washup.openingTreasury - washup.change;
  return (
    <>
      {rulings.map(({ kind, summary, recordedAt, actorName, reason }) => (
        <p class="notice">
          <mark>{RULED[kind] ?? 'Taken back'}</mark> on {dayIn(league, recordedAt)} by{' '}
          <bdi>{actorName}</bdi>: <q>{reason}</q>
          <small>{summary}</small>
        </p>
      ))}
      {washup.corrections.length === 0 && foreign !== 0 && (
        <p class="notice">
          While this wash-up was open, a correction to an earlier game moved the treasury by{' '}
          {signed(foreign)}. That is on the earlier game's sheet, and not in this change.
        </p>
      )}
    </>
  );
}

function headlineOf({ mission, washup }: RecordSheet): Record<string, string> {
  const { side, status, openingTreasury, treasury, change, corrections } = washup;
  const opening = {
    Outcome: outcomeTold(mission, side),
    'Opening treasury': amount(openingTreasury),
  };
  if (corrections.length > 0) {
    const before = change - cbillsIn(corrections);
    return { ...opening, 'Corrected change': signed(change), 'Before corrections': signed(before) };
  }
  const closing = status === 'closed' ? 'Closing treasury' : 'Treasury so far';
  return { ...opening, Change: signed(change), [closing]: amount(treasury) };
}

function termsOf({ mission, washup }: RecordSheet): Record<string, string> {
  const { employer, pay, salvageRights, clauses, force } = contractOf(mission, washup.companyId);
  const { fieldHeldBy, version } = reportOf(mission);
  return {
    Employer: employer ?? 'None',
    'Contract pay': amount(pay),
    'Salvage rights': `${salvageRights}%`,
    Clauses: clauses.map(titled).join(', ') || 'None',
    Side: titled(washup.side),
    'Field held by': titled(fieldHeldBy),
    Force: `${figure(strengthOf(force).tons)} tons, BV ${battleValueTold(force)}`,
    Versions: `Report ${version}, rulebook ${washup.rulebookVersion}`,
  };
}

/**
 * Prints the hashes that verify the sheet. A wash-up with no entry yet uses the company's current
 * ledger head.
 */
function Heads({ league, company, lastEntry }: RecordSheet): VNode {
  const { seq, hash } = lastEntry ?? { seq: company.ledgerLength, hash: company.ledgerHead };
  return (
    <Section title="Ledger head">
      <p class="head">
        <code>{hash}</code>
        <small>
          The hash of entry {seq} of {company.ledgerLength}. Keep this sheet: given it as{' '}
          <code>head</code>, <code>GET /v1/companies/{company.id}/ledger/verify</code> proves that
          no line up to here has changed.
        </small>
      </p>
      <LeagueHead league={league} />
    </Section>
  );
}

function LeagueHead({ league: { id, head, eventCount } }: { league: League }): VNode {
  return (
    <p class="head">
      <code>{head}</code>
      <small>
        The league's head, at event {eventCount}. <code>GET /v1/leagues/{id}/verify</code> takes it,
        and proves the reports, rosters and rules as well.
      </small>
    </p>
  );
}

/** Which places of a three-by-three grid each face marks. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ roll: { value, rolledBy } }: { roll: Roll }): VNode {
  return (
    <svg class="die" viewBox="0 0 24 24" role="img" aria-label={`${value}, ${rolledBy} die`}>
      <rect x="1" y="1" width="22" height="22" rx="4" />
      {PIPS[value - 1]?.map((place) => (
        <circle cx={7 + (place % 3) * 5} cy={7 + Math.floor(place / 3) * 5} r="1.9" />
      ))}
    </svg>
  );
}
