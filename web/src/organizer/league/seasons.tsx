import type { NewSeason, Season } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList, usePreview } from '../../api/read';
import { ConfirmedAction, Form } from '../../kit/action';
import { binder } from '../../kit/binder';
import { Refusal } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog';
import { TextField } from '../../kit/fields';
import { Buttons, Notice, Tag } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { Segmented } from '../../kit/taps';
import { day } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { DeskScreen } from '../desk-screen';
import { Remarks } from '../remarks';

const CARRY_OVERS = [
  { value: 'all', label: 'Carry on' },
  { value: 'none', label: 'Start afresh' },
] as const;

export function Seasons(): VNode {
  const { id } = useLeague().league;
  const seasons = useList('GET /v1/leagues/{id}/seasons', { id, order: 'desc' });
  const [current] = seasons.data ?? [];
  return (
    <DeskScreen title="Seasons">
      <Listed list={seasons} empty="No season has begun.">
        {(season) => <SeasonRow key={season.id} {...season} />}
      </Listed>
      {current && (
        <Buttons>
          <DialogButton look="primary" text="Start the next season">
            {(close) => <NextSeason current={current} onDone={close} />}
          </DialogButton>
        </Buttons>
      )}
    </DeskScreen>
  );
}

function SeasonRow({ id, name, startedAt, closedAt }: Season): VNode {
  const [typed, setTyped] = useState(name);
  return (
    <Row
      title={
        <>
          <b>{name}</b> {closedAt === null && <Tag tone="good">Now</Tag>}
        </>
      }
      note={closedAt ? `${day(startedAt)} to ${day(closedAt)}` : `Since ${day(startedAt)}`}
      figure={
        <ConfirmedAction
          route="PATCH /v1/seasons/{id}"
          input={{ id, body: { name: typed } }}
          text="Rename"
          label={`Rename ${name}`}
          done="Renamed"
        >
          <TextField label="Name" required value={typed} onChange={setTyped} />
        </ConfirmedAction>
      }
    />
  );
}

function NextSeason({ current, onDone }: { current: Season; onDone: () => void }): VNode {
  const route = 'POST /v1/leagues/{id}/seasons';
  const [first] = useState<NewSeason>({ name: `Season ${current.number + 1}`, carryOver: 'all' });
  const [body, setBody] = useState(first);
  const field = binder(body, setBody);
  const trial = usePreview(route, { id: current.leagueId, body: first });
  const unfinished = trial.failure?.code === 'season_busy' ? trial.failure.faults : [];
  const isBusy = unfinished.length > 0;
  return (
    <Form
      route={route}
      input={{ id: current.leagueId, body }}
      submit="Start it"
      done={`${body.name} has begun`}
      disabled={isBusy}
      onDone={onDone}
    >
      {isBusy ? (
        <Notice tone="bad">
          <p role="alert">
            <b>{current.name} cannot close yet.</b>
          </p>
          <Remarks remarks={unfinished.map(({ detail }) => detail)} />
        </Notice>
      ) : (
        <Refusal of={trial} />
      )}
      <TextField label="Name" required {...field('name')} />
      <Segmented
        label="The companies"
        hint={
          body.carryOver === 'all'
            ? 'Each keeps its money, units and crews.'
            : 'Every company retires, and its player founds another.'
        }
        choices={CARRY_OVERS}
        {...field('carryOver')}
      />
      <p>
        This closes <b>{current.name}</b> for good, and cancels the games that are only proposed.
        The standings start again, and the members stay.
      </p>
    </Form>
  );
}
