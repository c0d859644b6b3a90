import type { Design, Purchase } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Quoted } from '../company/quoted';
import type { TaggedRoster } from '../company/roster';
import { buildOf, crewTold, designName } from '../company/wording';
import { Select, TextField } from '../kit/fields';
import { Stepper } from '../kit/taps';
import { listed } from '../kit/wording';

interface BuyProps {
  design: Design;
  roster: TaggedRoster;
  onDone: () => void;
}

export function BuyForm({ design, roster, onDone }: BuyProps): VNode {
  const [name, setName] = useState('');

  const [points, setPoints] = useState<Pick<Purchase, 'faction' | 'factionPoints'>>({});
  const crews = roster.pilots.filter(
    ({ status, trade }) => status === 'active' && trade !== 'troops',
  );
  const fresh = crews.find(({ trade }) => trade === null);
  const [pilotId, setPilotId] = useState(design.troopers === null ? fresh?.id : undefined);
  const body = { designId: design.id, name: name.trim() || undefined, pilotId, ...points };
  return (
    <Quoted
      route="POST /v1/companies/{id}/units"
      input={{ id: roster.company.id, ifMatch: roster.ifMatch, body }}
      submit="Buy"
      done={`Bought ${body.name ?? designName(design)}`}
      onDone={onDone}
    >
      <small>
        {listed(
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
          max={maxPoints}
          value={points.faction === faction ? (points.factionPoints ?? 0) : 0}
          onChange={(factionPoints) => {
            setPoints(factionPoints > 0 ? { faction, factionPoints } : {});
          }}
        />
      ))}
    </Quoted>
  );
}
