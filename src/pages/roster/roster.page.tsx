import { BarChart } from '../../charts/bar-chart';
import { LineChart } from '../../charts/line-chart';
import { figure } from '../../core/money';
import { leaguePath } from '../layout/paths';
import { Facts, sheetOf, Section, type Sheet } from '../layout/sheet';
import { Table } from '../layout/table';
import { amount, battleValueTold, dayIn, listed, signed } from '../layout/wording';
import { adjustmentColumns, contractColumns, formerUnitColumns } from './history-columns';
import { captiveColumns, pilotColumns, unitColumns } from './roster-columns';
import type { RosterSheet } from './roster-sheet.service';

export function rosterPage(sheet: RosterSheet): Sheet {
  const { league, ownerName, roster, games, adjustments, formerUnits, names, treasury, spending } =
    sheet;
  const { company, units, pilots, captivesHeld, factionPoints } = roster;
  const caption = `as of ${dayIn(league, sheet.now)}`;
  const subtitle = listed(
    league.name,
    `run by ${ownerName}`,
    `founded ${dayIn(league, company.foundedAt)}`,
    company.foldedAt !== null && `${company.status} ${dayIn(league, company.foldedAt)}`,
    caption,
  );
  const trail = [{ href: leaguePath(league.id), label: league.name }];
  const facts = {
    Treasury: amount(company.treasury),
    'Games played': figure(sheet.gamesCounted),
    'Units ready': `${units.filter(({ deployable }) => deployable).length} of ${units.length}`,
    'Tons · BV': listed(figure(roster.tons), battleValueTold(units)),
  };
  return sheetOf(
    { kind: 'Company roster', title: company.name, subtitle, caption, trail },
    <>
      <Facts facts={facts} large />
      <div class="pair">
        <Section title="Treasury over the season">
          <LineChart points={treasury} format={amount} />
        </Section>
        <Section title="Where the money went">
          {spending.length > 0 ? (
            <BarChart points={spending} format={amount} />
          ) : (
            <p class="empty">Nothing has been spent.</p>
          )}
        </Section>
      </div>
      <Section title="Units">
        <Table rows={units} columns={unitColumns(roster)} empty="The company owns no units." />
      </Section>
      <Section title="Crews">
        <Table rows={pilots} columns={pilotColumns(roster, names)} empty="It has no crews." />
      </Section>
      {captivesHeld.length > 0 && (
        <Section title="Captives held">
          <Table rows={captivesHeld} columns={captiveColumns(names)} empty="" />
        </Section>
      )}
      {factionPoints.length > 0 && (
        <Section title="Faction points">
          <Facts
            facts={Object.fromEntries(
              factionPoints.map(({ faction, points }) => [faction, signed(points)]),
            )}
          />
        </Section>
      )}
      <Section title="Contracts">
        <Table
          rows={games}
          columns={contractColumns(league, names)}
          empty="It has played no game."
        />
      </Section>
      {adjustments.length > 0 && (
        <Section title="Adjustments">
          <Table rows={adjustments} columns={adjustmentColumns(league)} empty="" />
        </Section>
      )}
      {formerUnits.length > 0 && (
        <Section title="Units that have left">
          <Table
            rows={formerUnits}
            columns={formerUnitColumns(league, company.id, names)}
            empty=""
          />
        </Section>
      )}
    </>,
  );
}
