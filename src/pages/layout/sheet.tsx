import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { STYLESHEET_PATH } from './paths';
import { listed } from './wording';

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill="#a5341c" d="M4 1h8l4 7-4 7H4L0 8z"/></svg>',
)}`;

export interface Link {
  href: string;
  label: string;
}

interface Masthead {
  /** What sort of sheet it is. */
  kind: string;
  title: string;
  subtitle?: string;
  /** Distinguishes sheets with the same title, in the browser's tab and on each printed page. */
  caption?: string;
  /** Breadcrumb links, after the home page. */
  trail?: Link[];
}

/** A page's content, without the parts that depend on the visitor. */
export interface Sheet {
  masthead: Masthead;
  body: ComponentChildren;
}

export function sheetOf(masthead: Masthead, body: ComponentChildren): Sheet {
  return { masthead, body };
}

/** Renders the full page. Preact escapes strings, so user text cannot inject markup. */
export function htmlOf({ masthead, body }: Sheet, { signedIn }: { signedIn: boolean }): string {
  const { kind, title, subtitle, caption, trail = [] } = masthead;
  const runningHead = `@page { @top-left { content: ${cssString(listed(title, caption))} } }`;
  return `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{listed(title, caption, kind)}</title>
        <link rel="icon" href={ICON} />
        <style dangerouslySetInnerHTML={{ __html: runningHead }} />
        <link rel="stylesheet" href={STYLESHEET_PATH} />
      </head>
      <body>
        <nav>
          <p>
            <a href="/">Paymaster</a>
            {trail.map(({ href, label }) => (
              <a href={href}>{label}</a>
            ))}
          </p>
          {signedIn && (
            <details>
              <summary>Sign out</summary>
              <form method="post" action="/sign-out">
                <p>
                  This signs you out of the app too. Getting back in takes an organizer's approval,
                  or for a lone organizer the host's.
                </p>
                <button>Sign out of both</button>
              </form>
            </details>
          )}
        </nav>
        <main>
          <header>
            <p class="kind">{kind}</p>
            <h1>{title}</h1>
            {subtitle && <p>{subtitle}</p>}
          </header>
          {body}
        </main>
        <footer>
          Money is in c-bills. Paymaster is an unofficial fan tool. <a href="/app">The app</a> ·{' '}
          <a href="/docs">API docs</a>
        </footer>
      </body>
    </html>,
  )}`;
}

/**
 * Escapes everything but letters and digits, so that a name cannot break out of the string or the
 * style element.
 */
function cssString(text: string): string {
  const escape = (char: string): string => `\\${(char.codePointAt(0) ?? 0).toString(16)} `;
  return `"${text.replace(/[^a-zA-Z\d]/gu, escape)}"`;
}

export function Section(props: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** Labelled boxes, as on a paper form. */
export function Facts({ facts, large }: { facts: Record<string, string>; large?: true }): VNode {
  return (
    <dl class={large ? 'facts large' : 'facts'}>
      {Object.entries(facts).map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Text with an optional small note under it. */
export function Noted({
  note,
  children,
}: {
  note: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <>
      <bdi>{children}</bdi>
      {note && <small>{note}</small>}
    </>
  );
}

/** `next` is the page that was asked for. */
export function SignInForm({ next }: { next?: string }): VNode {
  return (
    <>
      <p class="lead">
        <a class="button" href={next?.startsWith('/leagues/') ? `/app${next}` : '/app'}>
          Sign in through the app
        </a>
        <span>One sign-in opens the app and these sheets.</span>
      </p>
      <form method="post" action={next ? `/sign-in?next=${next}` : '/sign-in'}>
        <label for="token">Or paste a member's token</label>
        <input
          id="token"
          name="token"
          type="password"
          placeholder="pm_…"
          autocomplete="off"
          required
        />
        <button>Sign in</button>
        <small>
          Only if you were given one. Whoever uses this browser can then act as that member.
        </small>
      </form>
    </>
  );
}
