import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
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

export function CopyButton({ text, children }: { text: string; children: string }): VNode {
  const [said, say] = useState<string>();
  const copy = (): void => {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no navigator.clipboard.
    say(document.execCommand('copy') ? 'Copied' : 'This browser would not copy it');
    document.removeEventListener('copy', fill);
  };
  return <Button onClick={copy}>{said ?? children}</Button>;
}

/** A secret that the server shows once. It is text too, since some browsers will not copy. */
export function Secret({ text, children }: { text: string; children: string }): VNode {
  return (
    <>
      <p>
        <code>{text}</code>
      </p>
      <CopyButton text={text}>{children}</CopyButton>
    </>
  );
}
