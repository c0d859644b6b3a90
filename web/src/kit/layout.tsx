import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

interface Parent {
  children?: ComponentChildren;
}

/** The link to the screen above this one. */
export interface Up {
  href: string;
  label: string;
}

interface ScreenProps extends Parent {
  /** What sort of screen it is, in red above the title. */
  kind: string;
  title: string;
  subtitle?: ComponentChildren;
  up?: Up;
}

/** A title with more characters than this is set smaller, so that it leaves room for the screen. */
const LONG_TITLE = 36;

export function Screen({ kind, title, subtitle, up, children }: ScreenProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · ${kind}`;
  }, [kind, title]);
  // The keyboard and screen readers start each screen at its top, as they would a new page.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <header class="masthead">
        {up && (
          <a class="up" href={up.href}>
            {up.label}
          </a>
        )}
        <p class="kind">{kind}</p>
        <h1 ref={heading} tabIndex={-1} class={title.length > LONG_TITLE ? 'long' : undefined}>
          {title}
        </h1>
        {subtitle && <p>{subtitle}</p>}
      </header>
      {children}
    </>
  );
}

/** `aside` is a link or a figure at the right of the heading. */
export function Section(props: Parent & { title: string; aside?: ComponentChildren }): VNode {
  return (
    <section class="section">
      <div class="heading">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

/** Labelled boxes, as on a paper form. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Side by side on a laptop, and one under the other on a phone. */
export const Columns = ({ children }: Parent): VNode => <div class="columns">{children}</div>;

/** Fields or paragraphs, with air between them. */
export const Stack = ({ children }: Parent): VNode => <div class="stack">{children}</div>;

/** Buttons in a row, which wraps. */
export const Buttons = ({ children }: Parent): VNode => <div class="buttons">{children}</div>;

/** The screen's main action, which stays under the thumb. It goes last on the screen. */
export const Bar = ({ children }: Parent): VNode => <div class="bar">{children}</div>;

export const Empty = ({ children }: Parent): VNode => <p class="empty">{children}</p>;

export type Tone = 'plain' | 'good' | 'bad';

export function Notice({ tone = 'plain', children }: Parent & { tone?: Tone }): VNode {
  return <div class={`notice ${tone}`}>{children}</div>;
}

export function Tag({ tone = 'plain', children }: Parent & { tone?: Tone }): VNode {
  return <span class={`tag ${tone}`}>{children}</span>;
}

/** What few need, folded away. */
export function More({ label, note, children }: Parent & { label: string; note?: string }): VNode {
  return (
    <details class="more">
      <summary>
        <span>{label}</span>
        {note && <small>{note}</small>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
