import type { Design } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList } from '../../api/read';
import { buildOf, designName } from '../../company/wording';
import { Dialog } from '../../kit/dialog';
import { DownloadButton } from '../../kit/download-button';
import { TextField } from '../../kit/fields';
import { Buttons, Columns, Notice, Section, Stack, Tag } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { useSettled } from '../../kit/settled';
import { Segmented } from '../../kit/taps';
import { amount, listed } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { useParam } from '../../shell/routes';
import { DeskScreen } from '../desk-screen';
import { DesignForm } from '../setup/design-form';
import { FillCatalog } from '../setup/fill-catalog';

const SHOWN = [
  { value: undefined, label: 'All' },
  { value: 'yes', label: 'For sale' },
  { value: 'no', label: 'Not for sale' },
];

export function CatalogScreen(): VNode {
  const { id } = useLeague().league;
  return (
    <DeskScreen title="The catalog">
      <Columns>
        <div class="sections">
          <Section title="Add designs">
            <FillCatalog />
          </Section>
          <Section title="Many prices at once">
            <p>Download the catalog, change it in a spreadsheet, and import it again.</p>
            <Buttons>
              <DownloadButton route="GET /v1/leagues/{id}/designs/export" input={{ id }}>
                Download the catalog
              </DownloadButton>
            </Buttons>
          </Section>
        </div>
        <Designs />
      </Columns>
    </DeskScreen>
  );
}

function Designs(): VNode {
  const [q = '', setQ] = useParam('q');
  const [sale, setSale] = useParam('sale');
  const designs = useList('GET /v1/leagues/{id}/designs', {
    id: useLeague().league.id,
    q: useSettled(q.trim() || undefined),
    buyable: sale === undefined ? undefined : sale === 'yes',
  });
  const [picked, pick] = useState<Design>();
  const close = pick.bind(null, undefined);
  return (
    <Section title="Prices and bans">
      <Stack>
        <TextField label="Search the catalog" type="search" value={q} onChange={setQ} />
        <Segmented label="Show" bare choices={SHOWN} value={sale} onChange={setSale} />
      </Stack>
      <Listed list={designs} empty="No design is here.">
        {(design) => (
          <Row
            key={design.id}
            onClick={pick.bind(null, design)}
            title={designName(design)}
            note={listed(buildOf(design), design.year?.toString())}
            figure={amount(design.cost)}
            figureNote={
              !design.buyable && <Tag tone="bad">{design.banned ? 'Banned' : 'Not for sale'}</Tag>
            }
          />
        )}
      </Listed>
      {picked && (
        <Dialog title={designName(picked)} onClose={close}>
          {picked.whyNot && !picked.banned && <Notice>{picked.whyNot}, by the house rules.</Notice>}
          <DesignForm design={picked} onDone={close} />
        </Dialog>
      )}
    </Section>
  );
}
