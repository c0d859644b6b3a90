import type { SheetReading } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { Section } from '../../kit/layout';
import { Rows } from '../../kit/rows';
import { spoken } from '../../kit/wording';
import './file-reading.css';

interface FileReadingProps {
  sheets: SheetReading[];
  /** The file's first rows, each a `<Row>`. */
  children: ComponentChildren;
}

/** How the server read a file, so that an organizer can catch a misreading before it is stored. */
export function FileReading({ sheets, children }: FileReadingProps): VNode {
  return (
    <>
      <Section title="The first rows, as read">
        <Rows>{children}</Rows>
      </Section>
      {sheets.map(({ name, columns }, place) => (
        <Section key={place} title={name === null ? 'The columns' : `The sheet “${name}”`}>
          <table class="file-columns">
            <thead>
              <tr>
                <th scope="col">Heading</th>
                <th scope="col">Read as</th>
              </tr>
            </thead>
            <tbody>
              {columns.map(({ heading, readAs }) => (
                <tr key={readAs}>
                  <td>{heading}</td>
                  <td>{spoken(readAs)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Section>
      ))}
    </>
  );
}
