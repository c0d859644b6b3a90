import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import { useApi } from '../../api/provider';
import type { Preview } from '../../api/read';
import type { Answer, Input } from '../../api/routes';

type RulingRoute = 'POST /v1/table/unit-status' | 'POST /v1/table/morale-checks-due';

/** These routes store nothing and always give the same answer, so each question is asked once. */
export function useRuling<R extends RulingRoute>(route: R, input: Input<R>): Preview<Answer<R>> {
  const api = useApi();
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: [route, input],
    queryFn: () => api.call(route, input),
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  return {
    data: data?.data,
    failure: error,
    retry: () => void refetch(),
    isCurrent: data !== undefined && !isPlaceholderData,
  };
}
