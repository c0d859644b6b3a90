import { useMutation, useQueryClient } from '@tanstack/preact-query';
import { useApi } from './provider';
import type { Input, ReadRoute } from './routes';
import type { WriteState } from './write';

/** A name that is not Latin comes twice: encoded, and with question marks for its letters. */
function fileNameIn(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded
    ? decodeURIComponent(encoded)
    : (/filename="([^"]+)"/.exec(disposition)?.[1] ?? '');
}

/** Saves a route's answer as a file. A plain link could not send the token. */
export function useDownload<R extends ReadRoute>(
  route: R,
): WriteState & { save: (input: Input<R>) => void } {
  const api = useApi();
  const cache = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (input: Input<R>) => {
      const { data, headers } = await api.call<R, Blob>(route, input, { parseAs: 'blob' });
      const link = document.createElement('a');
      link.href = URL.createObjectURL(data);
      link.download = fileNameIn(headers.get('content-disposition') ?? '');
      link.click();
      setTimeout(() => {
        URL.revokeObjectURL(link.href);
      }, 60_000);
    },
    // The server notes when a backup was taken, with no event.
    onSuccess: () =>
      void cache.invalidateQueries({ queryKey: ['GET /v1/leagues/{id}/backup/status'] }),
  });
  return { save: mutate, busy: isPending, failure: error };
}
