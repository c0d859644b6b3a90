import type { ComponentChildren, VNode } from 'preact';
import type { Input, WriteRoute } from '../../api/routes';
import { useWrite } from '../../api/write';
import { announce } from '../../kit/announce';
import { Button, Refusal } from '../../kit/buttons';

interface ForEachProps<R extends WriteRoute> {
  route: R;
  inputs: Input<NoInfer<R>>[];
  done: string;
  onDone?: () => void;
  children: ComponentChildren;
}

/** One tap for several writes, in turn. It stops at a refusal, and those before it stand. */
export function ActionForEach<R extends WriteRoute>(props: ForEachProps<R>): VNode {
  const { route, inputs, done, onDone, children } = props;
  const write = useWrite(route);
  const sendAll = ([input, ...rest]: Input<R>[]): void => {
    if (input) {
      write.send(input, sendAll.bind(null, rest));
      return;
    }
    announce(done);
    onDone?.();
  };
  return (
    <>
      <Refusal of={write} />
      <Button
        look="primary"
        disabled={inputs.length === 0}
        busy={write.busy}
        onClick={sendAll.bind(null, inputs)}
      >
        {children}
      </Button>
    </>
  );
}
