import type { VNode } from 'preact';
import { contractOf, enemyOf, type ForceUnit, reportOf, type UnitResult } from '../../core/mission';
import { figure } from '../../core/money';
import { leaguePath, rosterPath } from '../layout/paths';
import { Facts, Noted, renderSheet, Section } from '../layout/sheet';
import { type Column, Table } from '../layout/table';
import {
  amount,
  damageTold,
  gameDay,
  gameTitle,
  listed,
  sideName,
  signed,
  titled,
} from '../layout/wording';
import { Die } from './die';
import type { RecordSheet } from './record-sheet.service';
import { EntryLines, Stage } from './stage';

export function recordSheetPage(sheet: RecordSheet): string {
  const { league, company, mission, washup, laterEntries, names } = sheet;
  const { side, openingTreasury, treasury } = washup;
  const contract = contractOf(mission, company.id);
  const { outcome, units } = reportOf(mission)[side];
  const game = `${gameTitle(mission)} against ${sideName(mission, enemyOf(side), names)}`;
  const subtitle = listed(`Game ${washup.game}`, game, gameDay(mission));
  const trail = [
    { href: leaguePath(league.id), label: league.name },
    { href: rosterPath(company.id), label: company.name },
  ];
  const result = {
    Outcome: titled(outcome),
    'Opening treasury': amount(openingTreasury),
    Change: signed(treasury - openingTreasury),
    [washup.status === 'closed' ? 'Closing treasury' : 'Treasury so far']: amount(treasury),
  };
  const dice = contract.rescues.flatMap(({ rolls }) => rolls).map((roll) => <Die roll={roll} />);
  return renderSheet(
    { kind: 'Contract record sheet', title: company.name, subtitle, trail },
    <>
      <Facts facts={result} large />
      <Facts facts={termsOf(sheet)} />
      <Section title="Force">
        <Table rows={contract.force} columns={forceColumns(units)} empty="No units." />
      </Section>
      <Section title="Wash-up">
        <p class="line headings" aria-hidden="true">
          <span>Stage and working</span>
          <span>Amount</span>
          <span>Balance</span>
        </p>
        <ol class="stages">
          {washup.stages.map((stage) => (
            <Stage stage={stage}>{stage.name === 'rescue' && dice}</Stage>
          ))}
        </ol>
      </Section>
      {washup.otherEntries.length > 0 && (
        <Section title="Booked between the stages">
          <EntryLines entries={washup.otherEntries} />
        </Section>
      )}
      {laterEntries.length > 0 && (
        <Section title="Booked to this game since it closed">
          <EntryLines entries={laterEntries} />
        </Section>
      )}
      <LedgerHead {...sheet} />
    </>,
  );
}

function termsOf({ mission, washup }: RecordSheet): Record<string, string> {
  const { employer, pay, salvageRights, clauses } = contractOf(mission, washup.companyId);
  const { fieldHeldBy, version } = reportOf(mission);
  return {
    Employer: employer ?? 'None',
    'Contract pay': amount(pay),
    'Salvage rights': `${salvageRights}%`,
    Clauses: clauses.map(titled).join(', ') || 'None',
    Side: titled(washup.side),
    'Field held by': titled(fieldHeldBy),
    Report: `Version ${version}`,
    Rulebook: `Version ${washup.rulebookVersion}`,
  };
}

function forceColumns(results: UnitResult[]): Column<ForceUnit>[] {
  const fate = ({ unitId }: ForceUnit): VNode | undefined => {
    const result = results.find((each) => each.unitId === unitId);
    if (!result) return undefined;
    const told = listed(titled(result.fate), result.crew !== 'safe' && `crew ${result.crew}`);
    return <Noted note={damageTold(result.damage)}>{told}</Noted>;
  };
  return [
    { heading: 'Unit', style: 'main', cell: ({ name }) => name },
    { heading: 'Crew', cell: ({ pilotName }) => pilotName },
    { heading: 'Fate', cell: fate },
    { heading: 'Tons', style: 'figure', cell: ({ tons }) => figure(tons) },
    { heading: 'Cost', style: 'figure', cell: ({ cost }) => amount(cost) },
  ];
}

/** A wash-up that has made no entry yet stands at the company's own head. */
function LedgerHead({ company, lastEntry }: RecordSheet): VNode {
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
    </Section>
  );
}
