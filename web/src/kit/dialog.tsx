import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './buttons';
import { showMisread } from './number-field';

const DOUBLE_TAP_MS = 500;

/** The second half of a double tap would land on whatever a dialog had covered. */
function holdTaps(): void {
  document.body.classList.add('untappable');
  setTimeout(() => {
    document.body.classList.remove('untappable');
  }, DOUBLE_TAP_MS);
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered: a sheet at the foot of a phone, a box on a laptop. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      holdTaps();
      // After the dialog has gone, since nothing behind it can take the focus.
      if (opener instanceof HTMLElement) queueMicrotask(opener.focus.bind(opener));
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="heading">
        <h2 id={id}>{title}</h2>
        <Button look="quiet" onClick={onClose}>
          Close
        </Button>
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}

interface OpenerProps extends Pick<ButtonProps, 'look' | 'disabled' | 'label'> {
  text: string;
  /** The dialog's title, if it is not the button's text. */
  title?: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. */
export function DialogButton({ text, title = text, children, ...button }: OpenerProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = setOpen.bind(null, false);
  // A dialog may save the screen's fields, and would cover the one that could not be read.
  const open = (): void => {
    setOpen(!showMisread());
  };
  return (
    <>
      <Button {...button} onClick={open}>
        {text}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
