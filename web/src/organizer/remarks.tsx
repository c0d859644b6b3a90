import type { VNode } from 'preact';
import { More, Notice } from '../kit/layout';
import { amount } from '../kit/wording';
import './remarks.css';

const IN_SIGHT = 12;

/** The server's sentences as a list. A file may earn a thousand, so the later ones are folded. */
export function Remarks({ remarks }: { remarks: string[] }): VNode {
  const rest = remarks.slice(IN_SIGHT);
  return (
    <>
      {bullets(remarks.slice(0, IN_SIGHT))}
      {rest.length > 0 && <More label={`${amount(rest.length)} more`}>{bullets(rest)}</More>}
    </>
  );
}

function bullets(remarks: string[]): VNode | null {
  if (remarks.length === 0) return null;
  return (
    <ul class="remarks">
      {remarks.map((remark, index) => (
        <li key={index}>{remark}</li>
      ))}
    </ul>
  );
}

export function Warnings({ warnings }: { warnings: { detail: string }[] }): VNode | null {
  if (warnings.length === 0) return null;
  return (
    <Notice>
      <p>
        <b>Check these</b>
      </p>
      <Remarks remarks={warnings.map(({ detail }) => detail)} />
    </Notice>
  );
}
