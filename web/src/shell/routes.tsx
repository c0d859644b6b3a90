import type { ComponentType, VNode } from 'preact';
import { Route, Router, useLocation, useRoute } from 'preact-iso';
import { useEffect } from 'preact/hooks';
import { Cell, useCell } from '../kit/cell';
import { Empty, Screen } from '../kit/layout';
import { Failed, Loading } from '../kit/loaded';
import { to } from './paths';

/** A screen gets the `:id` in its address. */
export type ScreenAt = ComponentType<{ id: string }>;

export function NotFound(): VNode {
  return (
    <Screen kind="Paymaster" title="Nothing here" up={{ href: to.home(), label: 'Home' }}>
      <Empty>This address leads nowhere. It may have been cut short.</Empty>
    </Screen>
  );
}

/** Keyed by its id, so that going from one unit to another keeps none of the first one's state. */
function Keyed({ screen: Shown }: { screen: ScreenAt }): VNode {
  const { id = '' } = useRoute().params;
  return <Shown key={id} id={id} />;
}

/** Screens by address. A pattern `/area/*` also matches `/area`, and its screen has `Routes` of its own. */
export function Routes({ screens }: { screens: Record<string, ScreenAt> }): VNode {
  const routes = Object.entries(screens).flatMap(([pattern, screen]) =>
    [...new Set([pattern.replace(/\/\*$/, ''), pattern])].map((path) => (
      <Route path={path} component={Keyed} screen={screen} />
    )),
  );
  return <Router>{[...routes, <Route default component={NotFound} />]}</Router>;
}

export function Redirect({ to: address }: { to: string }): null {
  const { route } = useLocation();
  useEffect(() => {
    route(address, true);
  }, [address]);
  return null;
}

/** A screen whose code is fetched when it is first opened, which on bad wifi can fail. */
export function lazily(load: () => Promise<ScreenAt>): ScreenAt {
  const code = new Cell<ScreenAt | 'loading' | 'failed'>('loading');
  const keep = code.set.bind(code);
  return function Lazy({ id }) {
    const Shown = useCell(code);
    useEffect(() => void load().then(keep, keep.bind(null, 'failed')), []);
    if (Shown === 'loading') return <Loading />;
    if (Shown !== 'failed') return <Shown id={id} />;
    // A browser remembers a failed import until the page is loaded again.
    return <Failed reason="This screen did not load." retry={location.reload.bind(location)} />;
  };
}

/** A filter or a tab that is kept in the address, so that Reload and Back keep it. */
export function useParam(name: string): [string | undefined, (value?: string) => void] {
  const { query, route } = useLocation();
  const set = (value?: string): void => {
    const address = new URL(location.href);
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
    route(address.pathname + address.search, true);
  };
  return [query[name], set];
}

/** For a write that changes the whole screen, as a link would. */
export function toTop(): void {
  scrollTo(0, 0);
}
