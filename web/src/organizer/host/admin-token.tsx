import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Api } from '../../api/client';
import { Button } from '../../kit/buttons';
import { TextField } from '../../kit/fields';
import { Notice, Screen } from '../../kit/layout';
import { stored } from '../../kit/stored';
import { dropFromFragment, takeFromFragment } from '../../session/fragment';
import { to } from '../../shell/paths';

/** The server prints it only once, so this browser keeps it. */
export const adminToken = stored<string>('admin-token');

/** `fetch` throws on a header that is not ASCII. No admin token has such a character, so it is just wrong. */
const fitForHeader = (token: string): string => token.trim().replace(/[^ -~]/g, '?');

/** Keeps the token in the host's link, but only once the server has accepted it. */
export function useHostLink(): UseQueryResult<boolean> {
  const [offered] = useState(() => {
    const token = takeFromFragment('token');
    dropFromFragment('token');
    return token === null ? null : fitForHeader(token);
  });
  return useQuery({
    queryKey: ['host link', offered],
    queryFn: async () => {
      if (offered === null) return false;
      await new Api({ token: offered }).call('GET /v1/leagues', { limit: 1 });
      adminToken.set(offered);
      return true;
    },
    staleTime: Infinity,
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
}

export function AskForToken({ wasWrong }: { wasWrong?: boolean }): VNode {
  const [typed, setTyped] = useState('');
  return (
    <Screen kind="Host" title="Host a league" up={{ href: to.leagues, label: 'Your leagues' }}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          adminToken.set(fitForHeader(typed));
        }}
      >
        {wasWrong && (
          <Notice tone="bad">
            <p role="alert">That is not this server's admin token. It may have been replaced.</p>
          </Notice>
        )}
        <p>
          Open the link that the server printed at its first start. If that is lost, stop the server
          and run <code>npm start -- admin-token</code> in its folder, or{' '}
          <code>paymaster admin-token</code> if it is installed, for a new one.
        </p>
        <TextField
          label="Admin token"
          hint="If you have the token itself."
          type="password"
          required
          value={typed}
          onChange={setTyped}
        />
        <Button submit>Sign in</Button>
      </form>
    </Screen>
  );
}
