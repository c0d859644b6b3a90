import type { ComponentChildren, VNode } from 'preact';
import type { List, Read } from '../api/read';
import { Button } from './buttons';
import { Buttons, Empty } from './layout';
import { Rows } from './rows';

interface LoadedProps<Data> {
  read: Read<Data>;
  children: (data: Data) => ComponentChildren;
}

export const Loading = (): VNode => (
  <p class="loading" role="status">
    Loading…
  </p>
);

export function Failed(props: { reason: string; retry: () => void }): VNode {
  return (
    <div class="notice bad failed" role="alert">
      <p>{props.reason}</p>
      <Button onClick={props.retry}>Try again</Button>
    </div>
  );
}

/** A read's loading and failed states. What was read stays in sight if reading it again fails. */
export function Loaded<Data>({ read, children }: LoadedProps<Data>): VNode {
  if (read.data !== undefined) return <>{children(read.data)}</>;
  if (!read.failure) return <Loading />;
  const isGone = read.failure.problem?.status === 404;
  return <Failed reason={isGone ? 'That is not here.' : read.failure.message} retry={read.retry} />;
}

interface ListedProps<Each> {
  list: Read<Each[]> & Partial<List<Each>>;
  empty: ComponentChildren;
  /** Gives a `<Row>`. */
  children: (item: Each) => ComponentChildren;
}

/** A list's rows, with its loading, empty and failed states and its later pages. */
export function Listed<Each>({ list, empty, children }: ListedProps<Each>): VNode {
  return (
    <Loaded read={list}>
      {(items) => (
        <>
          {items.length === 0 ? <Empty>{empty}</Empty> : <Rows>{items.map(children)}</Rows>}
          {list.more && (
            <Buttons>
              <Button onClick={list.more}>Show more</Button>
            </Buttons>
          )}
        </>
      )}
    </Loaded>
  );
}
