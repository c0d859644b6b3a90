import type { RuleBlock, RuleField } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/buttons';
import { TextField } from '../../kit/fields';
import { Buttons, Section } from '../../kit/layout';
import { titled } from '../../kit/wording';
import type { Editor } from './editor';
import { FaultAt, OriginTag, Rule } from './rule-field';

interface BlockProps {
  editor: Editor;
  block: RuleBlock;
}

const BODIES = { values: Values, table: Table, list: List, map: NamedRows };

export function Block({ editor, block }: BlockProps): VNode {
  const { kind, title, hint, path } = block;
  const Body = BODIES[kind];
  return (
    <Section
      title={title}
      aside={kind === 'list' && path && <OriginTag of={editor.originOf(path)} />}
    >
      {hint && <small>{hint}</small>}
      <Body {...{ editor, block }} />
      {path && <FaultAt {...{ editor, path }} />}
    </Section>
  );
}

function Values({ editor, block }: BlockProps): VNode {
  return (
    <div class="stack">
      {block.fields.map((field) => (
        <Rule key={field.path} {...{ editor, field }} />
      ))}
    </div>
  );
}

function Table({ editor, block: { rows = [], fields } }: BlockProps): VNode {
  return (
    <table class="rule-table">
      <thead>
        <tr>
          <td />
          {fields.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.value}>
            <th scope="row">{row.label}</th>
            {fields.map((field) => (
              <td key={field.path}>
                <Rule
                  editor={editor}
                  field={{ ...field, label: `${row.label}: ${field.label}` }}
                  row={row.value}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface RowProps extends BlockProps {
  row: string | number;
  name: string;
  onRemove: () => void;
}

function RowOfRules({ editor, block, row, name, onRemove }: RowProps): VNode {
  return (
    <div class="rule-row" role="group" aria-label={name}>
      <div class="rule-name">
        <h3>{name}</h3>
        {!editor.isReadOnly && (
          <Button look="quiet" label={`Remove ${name}`} onClick={onRemove}>
            Remove
          </Button>
        )}
      </div>
      <div class="rule-fields">
        {block.fields.map((field) => (
          <Rule key={field.path} {...{ editor, field, row }} />
        ))}
      </div>
      <FaultAt editor={editor} path={`${block.path ?? ''}.${row}`} />
    </div>
  );
}

const EMPTY: Partial<Record<RuleField['kind'], unknown>> = { flag: false, name: '', names: [] };

function emptyRow({ fields }: RuleBlock): object {
  return Object.fromEntries(
    fields.map(({ path, kind }) => [path.replace(/.*\./, ''), EMPTY[kind] ?? null]),
  );
}

function List({ editor, block }: BlockProps): VNode {
  const { path = '', noun = '' } = block;
  const rows = editor.get(path) as object[];
  const set = editor.set.bind(null, path);
  return (
    <div class="stack">
      {rows.map((_row, row) => (
        <RowOfRules
          key={row}
          {...{ editor, block, row }}
          name={`${titled(noun)} ${row + 1}`}
          onRemove={set.bind(null, rows.toSpliced(row, 1))}
        />
      ))}
      {!editor.isReadOnly && (
        <Buttons>
          <Button onClick={set.bind(null, [...rows, emptyRow(block)])}>Add a {noun}</Button>
        </Buttons>
      )}
    </div>
  );
}

/** Rows that are known by their names. Null removes one. */
function NamedRows({ editor, block }: BlockProps): VNode {
  const { path = '', noun = '' } = block;
  const rows = Object.entries(editor.get(path) as object).flatMap(([key, row]) =>
    row ? [key] : [],
  );
  const [name, setName] = useState('');
  const key = /[a-z][a-z0-9]*(_[a-z0-9]+)*/.exec(name.toLowerCase().replace(/\W+/g, '_'))?.[0];
  const add = (): void => {
    editor.set(`${path}.${key ?? ''}`, emptyRow(block));
    setName('');
  };
  return (
    <div class="stack">
      {rows.map((row) => (
        <RowOfRules
          key={row}
          {...{ editor, block, row }}
          name={titled(row)}
          onRemove={editor.set.bind(null, `${path}.${row}`, null)}
        />
      ))}
      {!editor.isReadOnly && (
        <div class="pair">
          <TextField label={`A new ${noun}'s name`} value={name} onChange={setName} />
          <Button disabled={key === undefined || rows.includes(key)} onClick={add}>
            Add a {noun}
          </Button>
        </div>
      )}
    </div>
  );
}
