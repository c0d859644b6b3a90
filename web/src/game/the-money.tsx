import type { CompanyForecast } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { More, Notice, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Line } from '../kit/rows';
import { amount } from '../kit/wording';
import { Change, Entries } from '../record/entries';
import type { Playing } from './parties';

/** What the latest report would bring each company, before anybody stands behind it. */
export function TheMoney({ mission, acting }: Playing): VNode {
  const forecast = useRead('GET /v1/missions/{id}/forecast', { id: mission.id });
  const isOwn = ({ companyId }: CompanyForecast): number => Number(companyId === acting?.companyId);
  return (
    <Loaded read={forecast}>
      {({ companies, warnings }) => (
        <>
          {warnings.length > 0 && (
            <Notice tone="bad">
              <p>
                <b>Check this first</b>
              </p>
              <ul>
                {warnings.map(({ detail }) => (
                  <li key={detail}>{detail}</li>
                ))}
              </ul>
            </Notice>
          )}
          <Section title="The money" aside={<small>after a default wash-up</small>}>
            <div class="columns close top">
              {companies
                .toSorted((a, b) => isOwn(b) - isOwn(a))
                .map((company) => (
                  <Outlook key={company.companyId} company={company} />
                ))}
            </div>
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Outlook({ company }: { company: CompanyForecast }): VNode {
  const { companyName, net, treasury, lines, units, crews } = company;
  return (
    <div class="outlook">
      <p class="line">
        <Line
          title={<b>{companyName}</b>}
          figure={<Change by={net} />}
          figureNote={`to ${amount(treasury)}`}
        />
      </p>
      {[...units, ...crews].map(({ detail }) => (
        <p key={detail}>
          <mark>{detail}</mark>
        </p>
      ))}
      <More label="Line by line">
        <Entries entries={lines} />
      </More>
    </div>
  );
}
