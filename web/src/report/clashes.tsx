import type { GuestWreckInput, Mission } from 'paymaster/api';
import type { VNode } from 'preact';
import { damageTold } from '../company/wording';
import { nameOf, partiesOf } from '../game/parties';
import type { Bound } from '../kit/binder';
import { Button } from '../kit/buttons';
import { DialogButton } from '../kit/dialog';
import type { Edits } from '../kit/edits';
import { Buttons } from '../kit/layout';
import { valueAt } from '../kit/paths';
import { Row, Rows } from '../kit/rows';
import { fieldInWords, listed, spoken, titled } from '../kit/wording';
import type { ReportParts } from './draft';

interface ClashProps extends Bound<Edits> {
  mission: Mission;
  saved: ReportParts;
  paths: string[];
}

/** A unit's values are kept or given up together, since its crew's fate follows from its own. */
const subjectOf = (path: string): string => path.split('.').slice(0, 2).join('.');

export function ClashButton(props: ClashProps): VNode {
  const { paths } = props;
  return (
    <DialogButton look="primary" text="Choose" title="Whose marks stand?">
      {() => (
        <Rows>
          {[...new Set(paths.map(subjectOf))].map((subject) => (
            <Clash
              key={subject}
              {...props}
              paths={paths.filter((path) => subjectOf(path) === subject)}
            />
          ))}
        </Rows>
      )}
    </DialogButton>
  );
}

function Clash({ mission, saved, paths, value: edits, onChange }: ClashProps): VNode {
  const names = namesIn(mission);
  const named = (key: string): string => names.get(key) ?? fieldInWords(key);
  const [part = '', key = part] = paths[0]?.split('.') ?? [];
  const told = (valueOf: (path: string) => unknown): string =>
    listed(
      ...paths.map(
        (path) => `${named(path.split('.').at(-1) ?? '')}: ${valueTold(valueOf(path), names)}`,
      ),
    );
  const mine = paths.map((path) => [path, { ...edits[path], was: valueAt(saved, path) }] as const);
  const others = Object.entries(edits).filter(([path]) => !paths.includes(path));
  return (
    <Row title={<b>{titled(named(part === 'units' ? key : part))}</b>}>
      <p>They saved {told((path) => valueAt(saved, path))}.</p>
      <p>You marked {told((path) => edits[path]?.now)}.</p>
      <Buttons>
        <Button busy={false} onClick={onChange.bind(null, Object.fromEntries(others))}>
          Take theirs
        </Button>
        <Button
          busy={false}
          onClick={onChange.bind(null, Object.fromEntries([...others, ...mine]))}
        >
          Keep mine
        </Button>
      </Buttons>
    </Row>
  );
}

function namesIn(mission: Mission): Map<string, string> {
  return new Map(
    partiesOf(mission).flatMap((party) => [
      [party.companyId ?? '', nameOf(party)] as const,
      ...party.force.flatMap(({ unitId, name, pilotId, pilotName }) => [
        [unitId, listed(name, pilotName !== name && pilotName, nameOf(party))] as const,
        [pilotId, pilotName] as const,
      ]),
    ]),
  );
}

function valueTold(value: unknown, names: Map<string, string>): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return names.get(value) ?? (spoken(value) || 'none');
  if (Array.isArray(value)) return value.map((each) => valueTold(each, names)).join(', ') || 'none';
  if (!value) return 'none';
  const { name = 'a unit', fate = 'wrecked', damage = {} } = value as GuestWreckInput;
  return listed(`${name} ${fate}`, damageTold(damage));
}
