import type { ProblemDto } from '../../http/problem.dto';
import { renderSheet, type Sheet } from './sheet';
import { SignInForm } from './sign-in-form';

/** `wanted` is the page to go on to after signing in. */
export function problemPage({ code, title, detail }: ProblemDto, wanted?: string): Sheet {
  const masthead = { kind: 'Paymaster', title, subtitle: `${detail}.`.replace(/\.\.$/, '.') };
  if (code !== 'unauthenticated') {
    return renderSheet(
      masthead,
      <p>
        <a href="/">See the leagues</a>, or <a href="/app">open the app</a>.
      </p>,
    );
  }
  return renderSheet({ ...masthead, title: 'Sign in' }, <SignInForm next={wanted} />);
}
