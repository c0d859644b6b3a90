import type { Mission, UnitResultInput } from 'paymaster/api';
import type { VNode } from 'preact';
import { enemyOf, nameOf, partiesOf, type Side } from '../game/parties';
import { Select } from '../kit/fields';
import { listed } from '../kit/wording';

interface VictorsProps<Loss> {
  mission: Mission;
  /** The side that lost the unit. */
  side: Side;
  value: Loss;
  onChange: (loss: Loss) => void;
}

/** Who destroyed a lost unit and, among allies, who claims it. */
export function Victors<Loss extends Pick<UnitResultInput, 'claimedBy' | 'destroyedBy'>>(
  props: VictorsProps<Loss>,
): VNode {
  const { mission, side, value, onChange } = props;
  const enemies = partiesOf(mission, enemyOf(side));
  const crews = enemies.flatMap((party) =>
    party.force.map(({ pilotId, pilotName, name }) => ({
      value: pilotId,
      // Allies may each field a "Commander" in the same design.
      label: listed(enemies.length > 1 && nameOf(party), pilotName, name !== pilotName && name),
    })),
  );
  return (
    <>
      {crews.length > 0 && (
        <Select
          label="Destroyed by"
          value={value.destroyedBy}
          onChange={(destroyedBy) => {
            onChange({ ...value, destroyedBy });
          }}
          choices={[{ value: undefined, label: 'Not recorded' }, ...crews]}
        />
      )}
      {enemies.length > 1 && (
        <Select
          label="Claimed by"
          value={value.claimedBy}
          onChange={(claimedBy) => {
            onChange({ ...value, claimedBy });
          }}
          choices={[
            { value: undefined, label: 'As the salvage rights decide' },
            ...enemies.map((party) => ({
              value: party.companyId ?? undefined,
              label: nameOf(party),
            })),
          ]}
        />
      )}
    </>
  );
}
