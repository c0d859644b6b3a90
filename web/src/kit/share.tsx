import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Button } from './buttons';

/** Black on white in either theme, since some cameras read nothing else. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { data, size } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}

/** Text with a button that copies it. If the browser will not, it is left selected. */
export function Copyable({ text, children }: { text: string; children: string }): VNode {
  const box = useRef<HTMLParagraphElement>(null);
  const [said, say] = useState<string>();
  const copy = (): void => {
    // Before version 18.4, Safari copies nothing unless something is selected.
    if (box.current) getSelection()?.selectAllChildren(box.current);
    const asPlainText = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', asPlainText);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no navigator.clipboard.
    say(document.execCommand('copy') ? 'Copied' : 'Copy the selected text by hand');
    document.removeEventListener('copy', asPlainText);
  };
  return (
    <>
      <Button onClick={copy}>{said ?? children}</Button>
      <p ref={box} class="copyable">
        {text}
      </p>
    </>
  );
}
