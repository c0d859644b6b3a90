import type { RescueState } from 'paymaster/api';
import type { VNode } from 'preact';
import { Button } from '../../kit/buttons';
import { Empty, Section } from '../../kit/layout';
import { Segmented } from '../../kit/taps';
import { MoveForm } from '../scenario/moves';
import { type Offers, useMoveDraft } from '../scenario/offers';

const WEATHERS = [
  { value: 'C', label: 'Clear' },
  { value: 'R', label: 'Rain' },
];

export function SealWeather({ offers }: { offers: Offers<'seal_weather'> }): VNode {
  const unplanned = Array.from(offers[0].move.plan, () => '');
  const [letters, setLetters, discard] = useMoveDraft('weather', unplanned);
  const drawPlan = (): void => {
    const { move } = offers[Math.floor(Math.random() * offers.length)] ?? offers[0];
    setLetters(Array.from(move.plan));
  };
  return (
    <MoveForm
      move={{ type: 'seal_weather', plan: letters.join('') }}
      submit="Seal the plan"
      done="Sealed"
      onDone={discard}
    >
      <Button onClick={drawPlan}>Draw a plan at random</Button>
      <div class="pair">
        {letters.map((letter, index) => (
          <Segmented
            key={index}
            required
            label={`Turn ${index + 1}`}
            choices={WEATHERS}
            value={letter}
            onChange={(chosen) => {
              setLetters(letters.with(index, chosen));
            }}
          />
        ))}
      </div>
    </MoveForm>
  );
}

/** The turns that have been revealed, and for its author the rest of the plan. */
export function WeatherStrip({ state }: { state: RescueState }): VNode {
  const { weatherPlan, revealedWeather } = state;
  const known = Array.from(weatherPlan ?? revealedWeather);
  return (
    <Section title="The weather">
      {known.length === 0 ? (
        <Empty>The plan is sealed, and is revealed a turn at a time.</Empty>
      ) : (
        <dl class="weather">
          {known.map((letter, index) => (
            <div key={index} class={index < revealedWeather.length ? 'revealed' : undefined}>
              <dt>Turn {index + 1}</dt>
              <dd>{WEATHERS.find(({ value }) => value === letter)?.label}</dd>
            </div>
          ))}
        </dl>
      )}
      {known.length > revealedWeather.length && (
        <small>Only you see the turns in dashed boxes.</small>
      )}
    </Section>
  );
}
