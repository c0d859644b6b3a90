import type { CatalogImport } from 'paymaster/api';
import type { VNode } from 'preact';
import { buildOf, designName } from '../../company/wording';
import { Action } from '../../kit/action';
import { announce } from '../../kit/announce';
import { DialogButton } from '../../kit/dialog';
import { Buttons, Facts, Notice, Stack } from '../../kit/layout';
import { Row } from '../../kit/rows';
import { amount, counted, listed, spoken } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { Remarks, Warnings } from '../remarks';
import { DesignForm } from './design-form';
import { FileImport } from './file-import';
import { FileReading } from './file-reading';

/** Every way to get designs into the catalog. */
export function FillCatalog(): VNode {
  const { id } = useLeague().league;
  return (
    <Stack>
      <p>
        Paymaster ships no unit data. For every unit at once, save{' '}
        <a href="https://db.mekbay.com/units.json" target="_blank" rel="noreferrer">
          MekBay's list of units
        </a>{' '}
        and import it. That is the MegaMek Team's data, under CC BY-NC-SA 4.0: credit them, and make
        no commercial use of it.
      </p>
      <p>
        A spreadsheet does too, with the columns chassis, model, type, tons, cost and tech. So does
        MegaMek's Units.txt. You see what a file would do before it is stored.
      </p>
      <Buttons>
        <FileImport
          route="POST /v1/leagues/{id}/designs/import"
          input={(body) => ({ id, body })}
          look="primary"
          text="Import a file"
          submit="Import it"
          done="The catalog is imported"
        >
          {(preview) => <ImportPreview {...preview} />}
        </FileImport>
        <DialogButton text="Add one by hand">
          {(close) => <DesignForm onDone={close} />}
        </DialogButton>
        <Action
          route="POST /v1/leagues/{id}/designs/demo"
          input={{ id }}
          onDone={({ added }) => {
            announce(`${counted(added.length, 'design')} added`);
          }}
        >
          Use the demo's designs
        </Action>
      </Buttons>
    </Stack>
  );
}

function ImportPreview(preview: CatalogImport): VNode {
  const { created, updated, unchanged, skippedByReason, warnings, sheets, firstRows } = preview;
  return (
    <>
      <Facts
        facts={{ New: amount(created), Changed: amount(updated), 'The same': amount(unchanged) }}
      />
      <PriceChanges {...preview} />
      {skippedByReason.length > 0 && (
        <Notice>
          <p>
            <b>Left out</b>
          </p>
          <Remarks
            remarks={skippedByReason.map(({ count, example }) =>
              count === 1 ? example : `${counted(count, 'row')} like ${example}`,
            )}
          />
        </Notice>
      )}
      <Warnings warnings={warnings} />
      <FileReading sheets={sheets}>
        {firstRows.map((row, place) => (
          <Row
            key={place}
            title={designName(row)}
            note={listed(buildOf(row), spoken(row.techBase))}
            figure={amount(row.cost)}
          />
        ))}
      </FileReading>
      <p>Nothing is removed, and units that are owned keep their cost.</p>
    </>
  );
}

function PriceChanges({ repriced, priceChanges }: CatalogImport): VNode | null {
  if (repriced === 0) return null;
  const unlisted = repriced - priceChanges.length;
  return (
    <Notice>
      <p>
        <b>{counted(repriced, 'new price')}</b>
      </p>
      <Remarks
        remarks={priceChanges.map(
          ({ name, from, to }) => `${name}: from ${amount(from)} to ${amount(to)}`,
        )}
      />
      {unlisted > 0 && <p>The last {amount(unlisted)} are not listed.</p>}
    </Notice>
  );
}
