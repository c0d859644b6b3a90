import type { VNode } from 'preact';
import { useDownload } from '../api/download';
import type { Input, ReadRoute } from '../api/routes';
import { Button, type ButtonProps, Refusal } from './buttons';

interface DownloadProps<R extends ReadRoute> extends Pick<ButtonProps, 'look' | 'children'> {
  route: R;
  input: Input<NoInfer<R>>;
}

/** A button that saves a route's answer as a file, with its refusal beside it. */
export function DownloadButton<R extends ReadRoute>(props: DownloadProps<R>): VNode {
  const { route, input, ...button } = props;
  const file = useDownload(route);
  return (
    <>
      <Button {...button} busy={file.busy} onClick={file.save.bind(null, input)} />
      <Refusal of={file} />
    </>
  );
}
