import { QueryClient, QueryClientProvider } from '@tanstack/preact-query';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Api, type Credentials } from './client';
import { Failure } from './failure';

declare module '@tanstack/preact-query' {
  interface Register {
    defaultError: Failure;
  }
}

const ApiContext = createContext(new Api());

export const useApi = (): Api => useContext(ApiContext);

function newCache(): QueryClient {
  // A club's network may have no way to the internet, which the browser would call offline.
  const retrying = { networkMode: 'always', retryDelay: 700 } as const;
  const upTo = (most: number) => (count: number, error: unknown) =>
    count < most && error instanceof Failure && error.isTransient;
  return new QueryClient({
    defaultOptions: {
      queries: { ...retrying, retry: upTo(1), staleTime: 30_000 },
      mutations: { ...retrying, retry: upTo(2) },
    },
  });
}

/** Everything inside calls the API as one caller, and shares one cache of its answers. Another caller needs another `key`. */
export function ApiProvider(props: {
  credentials?: Credentials;
  children: ComponentChildren;
}): VNode {
  const { credentials = {}, children } = props;
  const [[api, cache]] = useState(() => [new Api(), newCache()] as const);
  // Set on each render, so that trading a token for its cookie keeps the cache and the screen.
  api.credentials = credentials;
  return (
    <ApiContext.Provider value={api}>
      <QueryClientProvider client={cache}>{children}</QueryClientProvider>
    </ApiContext.Provider>
  );
}
