import {
  keepPreviousData,
  useInfiniteQuery,
  useIsMutating,
  useQuery,
} from '@tanstack/preact-query';
import { useSettled } from '../kit/settled';
import type { Failure } from './failure';
import { useApi } from './provider';
import type { Answer, Input, Item, ListRoute, ReadRoute, WriteRoute } from './routes';
import { useStickyFailure } from './sticky-failure';

const RETRY_MS = 3000;

/** With neither data nor a failure, it is loading. `<Loaded>` shows all three states. */
export interface Read<Data> {
  data: Data | undefined;
  failure: Failure | null;
  retry: () => void;
}

export interface List<Each> extends Read<Each[]> {
  /** Fetches the next page, if there is one. */
  more: (() => void) | null;
}

export interface Preview<Data> extends Read<Data> {
  /** False while `data` is still the answer to an earlier input. */
  isCurrent: boolean;
}

/**
 * Reads a route, and again after each write and event. A null input reads nothing. With `afresh`,
 * what an earlier screen read is shown only if reading it again fails. `everyMs` is for what changes
 * with no event.
 */
export function useRead<R extends ReadRoute>(
  route: R,
  input: Input<R> | null,
  { afresh = false, everyMs }: { afresh?: boolean; everyMs?: number } = {},
): Read<Answer<R>> & { etag: string | undefined } {
  const api = useApi();
  const queryKey = [route, input];
  const query = useQuery({
    queryKey,
    queryFn: () => api.call(route, input as Input<R>),
    enabled: input !== null,
    refetchInterval: everyMs,
    ...(afresh && { staleTime: 0 }),
  });
  const failure = useStickyFailure(queryKey, query);
  const reply = afresh && !query.isFetchedAfterMount ? undefined : query.data;
  const etag = reply?.headers.get('etag') ?? undefined;
  return { data: reply?.data, etag, failure, retry: () => void query.refetch() };
}

/** Reads a list a page at a time. The old items stay in sight while a new filter's load. */
export function useList<R extends ListRoute>(route: R, input: Input<R> | null): List<Item<R>> {
  const api = useApi();
  type Page = { items: Item<R>[]; nextCursor: string | null };
  const queryKey = [route, input, 'pages'];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: async ({ pageParam: cursor }) =>
      (await api.call<R, Page>(route, { ...(input as Input<R>), cursor })).data,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    enabled: input !== null,
  });
  // A list has one request at a time, so the next page goes first and any reading again follows it.
  const { isRefetching } = query;
  const more = async (): Promise<void> => {
    await query.fetchNextPage();
    if (isRefetching) await query.refetch({ cancelRefetch: false });
  };
  return {
    data: query.data?.pages.flatMap((page) => page.items),
    failure: useStickyFailure(queryKey, query),
    retry: () => void query.refetch(),
    more: query.hasNextPage ? () => void more() : null,
  };
}

/**
 * What a write would do, or why it would be refused: its dry run, kept up to date. A route that only
 * works something out has no dry run, so give it `isQuote`.
 */
export function usePreview<R extends WriteRoute>(
  route: R,
  latest: Input<R> | null,
  { isQuote = false } = {},
): Preview<Answer<R>> {
  const api = useApi();
  const input = useSettled(latest);
  // No dry run is made during the write itself: it would be refused, since the thing is done.
  const isWriting = useIsMutating({ mutationKey: [route] }) > 0;
  const queryKey = [route, input];
  const query = useQuery({
    queryKey,
    queryFn: () => api.call(route, input as Input<R>, isQuote ? {} : { dryRun: true }),
    placeholderData: keepPreviousData,
    enabled: input !== null && !isWriting,
    gcTime: 0,
    // The write's button waits for the preview, so a lost one is asked for again until it comes.
    refetchInterval: ({ state }) => (state.error?.isTransient ? RETRY_MS : false),
    meta: { isPreview: true },
  });
  const isAsked = JSON.stringify(input) === JSON.stringify(latest);
  const failure = useStickyFailure(queryKey, query);
  const reply = failure || latest === null ? undefined : query.data;
  return {
    data: reply?.data,
    failure: isAsked && !isWriting ? failure : null,
    retry: () => void query.refetch(),
    isCurrent: reply !== undefined && isAsked && !query.isPlaceholderData,
  };
}

/** Several reads as one, which has its data when they all have. */
export function all<Data extends unknown[]>(
  ...reads: { [Index in keyof Data]: Read<Data[Index]> }
): Read<Data> {
  const missing = reads.filter(({ data }) => data === undefined);
  return {
    data: missing.length === 0 ? (reads.map(({ data }) => data) as Data) : undefined,
    failure: missing.find(({ failure }) => failure)?.failure ?? null,
    retry: () => {
      for (const read of missing) read.retry();
    },
  };
}
