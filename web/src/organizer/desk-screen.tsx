import type { ComponentChildren, VNode } from 'preact';
import { Empty, Screen } from '../kit/layout';
import { useLeague } from '../session/league';
import { upToDesk } from '../shell/paths';
import type { ScreenAt } from '../shell/routes';

interface DeskScreenProps {
  title: string;
  subtitle?: string;
  children: ComponentChildren;
}

/** A screen one step from the desk's front. */
export function DeskScreen(props: DeskScreenProps): VNode {
  return <Screen kind={useLeague().league.name} up={upToDesk()} {...props} />;
}

export function forOrganizers(Shown: ScreenAt): ScreenAt {
  return ({ id }) =>
    useLeague().isOrganizer ? (
      <Shown id={id} />
    ) : (
      <DeskScreen title="For organizers">
        <Empty>Only an organizer can do anything here.</Empty>
      </DeskScreen>
    );
}
