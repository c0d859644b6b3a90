import type { Design, Purchase } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newUuid } from '../api/uuid';
import { Quoted } from '../company/quoted';
import type { TaggedRoster } from '../company/roster';
import { buildOf, crewTold, designName } from '../company/wording';
import type { Bound } from '../kit/binder';
import { Button } from '../kit/buttons';
import { Select, TextField } from '../kit/fields';
import { Stepper } from '../kit/taps';
import { amount, listed } from '../kit/wording';
import type { Wanted } from './basket';

interface BuyProps {
  design: Design;
  roster: TaggedRoster;
  basket: Bound<Wanted[]>;
  onDone: () => void;
}

/** One unit is bought at once or put in the basket. Once there is a basket, the rest join it. */
export function BuyForm({ design, roster, basket, onDone }: BuyProps): VNode {
  const isSpare = (id: string): boolean =>
    basket.value.every(({ purchase }) => purchase.pilotId !== id);
  const [name, setName] = useState('');
  const [points, setPoints] = useState<Pick<Purchase, 'faction' | 'factionPoints'>>({});
  const [pilotId, setPilotId] = useState(design.freeCrewIds?.find(isSpare));
  const crews = roster.pilots.filter(
    ({ id, status, trade }) => status === 'active' && trade !== 'troops' && isSpare(id),
  );
  const purchase = { designId: design.id, name: name.trim() || undefined, pilotId, ...points };
  const pointsLeftWith = (seller: string): number =>
    basket.value
      .filter((wanted) => wanted.purchase.faction === seller)
      .reduce(
        (left, wanted) => left - (wanted.purchase.factionPoints ?? 0),
        roster.factionPoints.find(({ faction }) => faction === seller)?.points ?? 0,
      );
  const add = (
    <Button
      look={basket.value.length > 0 ? 'primary' : 'plain'}
      onClick={() => {
        basket.onChange([...basket.value, { design, purchase: { ...purchase, id: newUuid() } }]);
        onDone();
      }}
    >
      Add to the basket
    </Button>
  );
  const fields = (
    <>
      <small>
        {listed(
          `${amount(design.cost)} c-bills`,
          buildOf(design),
          design.activeProbe && 'active probe',
          design.fullHeadEjection && 'full-head ejection',
        )}
      </small>
      {design.troopers === null && (
        <Select
          label="Crew"
          value={pilotId}
          onChange={setPilotId}
          choices={[
            { value: undefined, label: 'None yet' },
            ...crews.map((crew) => ({
              value: crew.id,
              label: listed(crewTold(crew), crew.unitId && 'has a seat'),
            })),
          ]}
        />
      )}
      <TextField label="Name" placeholder={designName(design)} value={name} onChange={setName} />
      {design.discounts?.map(({ faction, maxPoints }) => (
        <Stepper
          key={faction}
          label={`${faction} points`}
          max={Math.min(maxPoints, pointsLeftWith(faction))}
          value={points.faction === faction ? (points.factionPoints ?? 0) : 0}
          onChange={(factionPoints) => {
            setPoints(factionPoints > 0 ? { faction, factionPoints } : {});
          }}
        />
      ))}
    </>
  );
  if (basket.value.length > 0) return <>{[fields, add]}</>;
  return (
    <Quoted
      route="POST /v1/companies/{id}/units"
      input={{ id: roster.company.id, ifMatch: roster.ifMatch, body: purchase }}
      submit="Buy"
      beside={add}
      done={`Bought ${purchase.name ?? designName(design)}`}
      onDone={onDone}
    >
      {fields}
    </Quoted>
  );
}
