import { withStorage } from '../kit/storage';

/**
 * A secret from a link's fragment, which no server log sees. It leaves the address bar and the
 * history at once, and this tab keeps it so that Reload still works.
 */
export function takeFromFragment(name: 'token' | 'code'): string | null {
  const key = `paymaster:${location.pathname}#${name}`;
  const given = new URLSearchParams(location.hash.slice(1)).get(name);
  if (given === null) return withStorage(() => sessionStorage.getItem(key));
  history.replaceState(null, '', location.pathname + location.search);
  withStorage(() => {
    sessionStorage.setItem(key, given);
  });
  return given;
}

export function dropFromFragment(name: 'token' | 'code'): void {
  withStorage(() => {
    sessionStorage.removeItem(`paymaster:${location.pathname}#${name}`);
  });
}

// A second link to the same screen differs only in its fragment, and would load nothing.
addEventListener('hashchange', () => {
  if (/^#(token|code)=/.test(location.hash)) location.reload();
});
