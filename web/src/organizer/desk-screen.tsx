import type { ComponentChildren, VNode } from 'preact';
import { Screen } from '../kit/layout';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';

interface DeskScreenProps {
  title: string;
  subtitle?: string;
  children: ComponentChildren;
}

/** A screen one step from the desk's front. */
export function DeskScreen(props: DeskScreenProps): VNode {
  return (
    <Screen kind={useLeague().league.name} up={{ href: to.desk(), label: 'The desk' }} {...props} />
  );
}
