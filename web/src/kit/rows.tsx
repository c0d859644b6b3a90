import type { ComponentChildren, VNode } from 'preact';

export interface LineProps {
  title: ComponentChildren;
  note?: ComponentChildren;
  /** At the right: a figure or a tag, and a quieter line under it. */
  figure?: ComponentChildren;
  figureNote?: ComponentChildren;
}

interface RowProps extends LineProps {
  /** With either of these the whole row is the touch target. */
  href?: string;
  onClick?: () => void;
  /** Under the line: buttons, as a rule. */
  children?: ComponentChildren;
}

export function Rows({ children }: { children: ComponentChildren }): VNode {
  return <ul class="rows">{children}</ul>;
}

export function Row({ href, onClick, children, ...line }: RowProps): VNode {
  const Box = href ? 'a' : onClick ? 'button' : 'div';
  return (
    <li>
      <Box class="line" href={href} onClick={onClick} type={onClick && 'button'}>
        <Line {...line} />
      </Box>
      {children && <div class="under">{children}</div>}
    </li>
  );
}

export function Line({ title, note, figure, figureNote }: LineProps): VNode {
  return (
    <>
      <span class="what">
        <bdi>{title}</bdi>
        {note && <small>{note}</small>}
      </span>
      {(figure ?? figureNote) !== undefined && (
        <span class="figure">
          {figure}
          {figureNote && <small>{figureNote}</small>}
        </span>
      )}
    </>
  );
}
