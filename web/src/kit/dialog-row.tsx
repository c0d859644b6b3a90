import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog';
import { type LineProps, Row } from './rows';

interface DialogRowProps extends LineProps {
  title: string;
  /** The dialog's title, if it is not the row's. */
  heading?: string;
  children: (close: () => void) => ComponentChildren;
}

/** A row of `<Rows>` that opens a dialog. */
export function DialogRow({ heading, children, ...line }: DialogRowProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = setOpen.bind(null, false);
  return (
    <Row {...line} onClick={setOpen.bind(null, true)}>
      {isOpen && (
        <Dialog title={heading ?? line.title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </Row>
  );
}
