import type { ComponentChildren, VNode } from 'preact';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ComponentChildren;
  /** `main` names the row. On a phone it has a line of its own, with the other cells below. */
  style?: 'main' | 'figure' | 'rank';
}

interface TableProps<Row> {
  rows: readonly Row[];
  columns: Column<Row>[];
  /** What to say when there are no rows. */
  empty: string;
}

export function Table<Row>({ rows, columns, empty }: TableProps<Row>): VNode {
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    <table class={columns.length > 2 ? 'wide' : undefined}>
      <thead>
        <tr>
          {columns.map(({ heading, style }) => (
            <th scope="col" class={style}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {columns.map(({ heading, cell, style }) => (
              <td class={style} data-heading={heading}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
