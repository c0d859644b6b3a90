import type { ProblemDto } from '../../http/problem.dto';
import { renderSheet } from './sheet';
import { SignInForm } from './sign-in-form';

/** `wanted` is the page to go on to after signing in. */
export function problemPage({ code, title, detail }: ProblemDto, wanted?: string): string {
  const masthead = { kind: 'Paymaster', title, subtitle: `${detail}.`.replace(/\.\.$/, '.') };
  if (code !== 'unauthenticated') return renderSheet(masthead, null);
  return renderSheet({ ...masthead, title: 'Sign in' }, <SignInForm next={wanted} />);
}
