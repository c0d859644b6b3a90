import type { Receipt } from 'paymaster/api';
import type { VNode } from 'preact';
import { usePreview } from '../api/read';
import type { Answer, WriteRoute } from '../api/routes';
import { Form, type FormProps } from '../kit/action';
import { Refusal } from '../kit/buttons';
import { Line } from '../kit/rows';
import { amount } from '../kit/wording';
import { Entries } from '../record/entries';

type Booking = {
  [R in WriteRoute]: Answer<R> extends { receipt: Receipt } ? R : never;
}[WriteRoute];

interface QuotedProps<R extends Booking> extends FormProps<R> {
  /** False while the fields are not yet enough to ask for a price. */
  ready?: boolean;
  /** Whose books to show, if it touches more than one company's. */
  companyId?: string;
}

/** A form that shows what the server would book for it, or why it would refuse, before it is sent. */
export function Quoted<R extends Booking>({
  ready = true,
  companyId,
  children,
  ...form
}: QuotedProps<R>): VNode {
  const quote = usePreview(form.route, ready ? { ...form.input, ifMatch: undefined } : null);
  const books = (quote.data as { receipt: Receipt } | undefined)?.receipt.companies.find(
    (each) => each.companyId === (companyId ?? each.companyId),
  );
  const isBooked = books && books.entries.length > 0;
  const beside = (
    <>
      <Refusal of={quote} />
      {isBooked && (
        <p class="line total">
          <Line title="Treasury after" figure={amount(books.treasury)} />
        </p>
      )}
      {form.beside}
    </>
  );
  return (
    <Form {...form} disabled={!quote.isCurrent} beside={beside}>
      {children}
      {isBooked && <Entries entries={books.entries} />}
    </Form>
  );
}
