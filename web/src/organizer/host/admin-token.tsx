import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/buttons';
import { TextField } from '../../kit/fields';
import { Notice, Screen } from '../../kit/layout';
import { stored } from '../../kit/stored';
import { to } from '../../shell/paths';

/** The server prints it only once, so this browser keeps it. */
export const adminToken = stored<string>('admin-token');

export function AskForToken({ wasWrong }: { wasWrong?: boolean }): VNode {
  const [typed, setTyped] = useState('');
  return (
    <Screen kind="Host" title="Host a league" up={{ href: to.leagues, label: 'Your leagues' }}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          // A header cannot hold anything else, and no admin token does.
          adminToken.set(typed.trim().replace(/[^ -~]/g, '?'));
        }}
      >
        {wasWrong && (
          <Notice tone="bad">
            <p role="alert">That is not this server's admin token. It may have been replaced.</p>
          </Notice>
        )}
        <p>
          Open the link that the server printed at its first start. If that is lost, stop the server
          and run <code>paymaster admin-token</code> for a new one.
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
