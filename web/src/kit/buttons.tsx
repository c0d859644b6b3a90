import {
  type ButtonHTMLAttributes,
  type ComponentChildren,
  toChildArray,
  type VNode,
} from 'preact';
import { useRef } from 'preact/hooks';
import { Failure } from '../api/failure';
import { useInSight } from './in-sight';
import { showMisread } from './number-field';
import { useSteady } from './steady';

export interface ButtonProps {
  look?: 'primary' | 'plain' | 'danger' | 'quiet';
  /** Makes it a link. */
  href?: string;
  onClick?: () => void;
  submit?: boolean;
  disabled?: boolean;
  /** Give it, true or false, for a button that commits its user. That button then ignores stray taps. */
  busy?: boolean;
  /** What such a button acts on. When this changes, the button counts as new. */
  subject?: unknown;
  /** For a screen reader, where the text alone does not say what it acts on. */
  label?: string;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): VNode {
  const { look = 'plain', href, onClick, submit, disabled, busy, subject, label, children } = props;
  const shared = { class: `button ${look}`, 'aria-label': label, children };
  if (href) return <a {...shared} href={href} />;
  const button = { ...shared, type: submit ? 'submit' : 'button', disabled, onClick } as const;
  return busy === undefined ? (
    <button {...button} />
  ) : (
    <Writing {...button} {...{ busy, subject }} />
  );
}

type WritingProps = Omit<ButtonHTMLAttributes, 'onClick'> &
  Pick<ButtonProps, 'onClick' | 'busy' | 'subject'>;

/** It takes no tap while it is new or has just moved, or while a number could not be read. */
function Writing({ onClick, busy, subject, ...button }: WritingProps): VNode {
  const element = useRef<HTMLButtonElement>(null);
  const words = toChildArray(button.children).filter((part) => typeof part === 'string');
  const isSteady = useSteady(element, [busy, subject, words.join()]);
  return (
    <button
      {...button}
      ref={element}
      aria-busy={busy}
      aria-disabled={!isSteady}
      onClick={(event) => {
        // A click from the keyboard has a `detail` of 0, and cannot miss its button.
        const isStray = event.detail > 0 && !isSteady;
        if (isStray || showMisread(event.currentTarget.form)) event.preventDefault();
        else onClick?.();
      }}
    />
  );
}

/** Why a write or its preview was refused, as a sentence. It goes beside the cause. */
export function Refusal({ of }: { of: { failure: Failure | null; busy?: boolean } }): VNode | null {
  const isWrite = of.busy !== undefined;
  const element = useInSight<HTMLParagraphElement>(isWrite && of.failure);
  if (!of.failure) return null;
  return (
    <p ref={element} class="refusal" role="alert">
      {isWrite && of.failure.isTransient
        ? 'No answer came, so this may not be saved. Try again: it will not be done twice.'
        : of.failure.message}
    </p>
  );
}

interface FileProps extends Pick<ButtonProps, 'look' | 'busy' | 'children'> {
  accept?: string;
  onFile: (file: File) => void;
}

export function FileButton({ look = 'plain', busy, accept, onFile, children }: FileProps): VNode {
  return (
    <label class={`button ${look}`} aria-busy={busy}>
      {children}
      <input
        type="file"
        class="covering"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) onFile(file);
          // So that choosing the same file again is a change too.
          input.value = '';
        }}
      />
    </label>
  );
}
