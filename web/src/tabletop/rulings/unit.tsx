import type { TableOptions } from 'paymaster/api';
import type { VNode } from 'preact';
import { all, useRead } from '../../api/read';
import { skillsOf } from '../../company/wording';
import { matchUp, partiesOf } from '../../game/parties';
import { binder } from '../../kit/binder';
import { choicesOf, Select } from '../../kit/fields';
import { Screen } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { useDraft } from '../../kit/stored';
import { Stepper } from '../../kit/taps';
import { listed } from '../../kit/wording';
import { NotFound, useParam } from '../../shell/routes';
import { toTable, upToTable } from '../paths';
import { type Combatant, UnitSheet } from './unit-sheet';

const KIND = 'Withdrawal and morale';

/** A unit of the game in the address. Its type and its crew's skills come from the roster. */
export function SignedUnit({ id }: { id: string }): VNode {
  const [gameId] = useParam('game');
  const mission = useRead('GET /v1/missions/{id}', gameId ? { id: gameId } : null);
  const forces = mission.data && partiesOf(mission.data).flatMap(({ force }) => force);
  const signed = forces?.find(({ unitId }) => unitId === id);
  const reads = all(
    mission,
    useRead('GET /v1/units/{id}', { id }),
    useRead('GET /v1/pilots/{id}', signed ? { id: signed.pilotId } : null),
    useRead('GET /v1/table/options', {}),
  );
  if (!gameId || (forces && !signed)) return <NotFound />;
  return (
    <Loaded read={reads}>
      {([game, { name, type }, crew, options]) => (
        <Screen
          kind={KIND}
          title={name}
          subtitle={listed(crew.name !== name && crew.name, skillsOf(crew), crew.rating)}
          up={{ href: toTable.forces(gameId), label: matchUp(game) }}
        >
          <UnitSheet
            name={`${gameId}:${id}`}
            unit={{ type, gunnery: crew.gunnery, piloting: crew.piloting }}
            options={options}
          />
        </Screen>
      )}
    </Loaded>
  );
}

export function AnyUnit(): VNode {
  return (
    <Screen kind={KIND} title="Any unit" up={upToTable()}>
      <Loaded read={useRead('GET /v1/table/options', {})}>
        {(options) => <DescribedUnit options={options} />}
      </Loaded>
    </Screen>
  );
}

function DescribedUnit({ options }: { options: TableOptions }): VNode {
  const [unit, setUnit] = useDraft<Combatant>('table:any-unit', {
    type: 'mech',
    gunnery: 4,
    piloting: 5,
  });
  const field = binder(unit, setUnit);
  const skill = { min: options.bestSkill, max: options.worstSkill };
  const types = choicesOf(options.unitTypes.map(({ type }) => type));
  return (
    <>
      <div class="columns close">
        <Select label="Type" choices={types} {...field('type')} />
        <div class="stack">
          <Stepper label="Gunnery" {...skill} {...field('gunnery')} />
          <Stepper label="Piloting" {...skill} {...field('piloting')} />
        </div>
      </div>
      <UnitSheet key={unit.type} name={unit.type} {...{ unit, options }} />
    </>
  );
}
