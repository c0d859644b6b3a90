import type { VNode } from 'preact';
import { useRead } from '../../api/read';
import { ConfirmedAction } from '../../kit/action';
import { Buttons, Notice, Stack } from '../../kit/layout';
import { counted } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { Remarks } from '../remarks';
import { TryRules } from './playtest';

/** A rulebook never changes by itself, so newer advice is offered here. */
export function Recommendations(): VNode | null {
  const { id } = useLeague().league;
  const advice = useRead('GET /v1/leagues/{id}/rulebook/recommendations', { id }).data;
  if (!advice?.changes.length) return null;
  return (
    <Notice>
      <Stack>
        <p>A new league would differ from this one in {counted(advice.changes.length, 'value')}.</p>
        <Buttons>
          <ConfirmedAction
            route="PATCH /v1/leagues/{id}/rulebook"
            input={{ id, body: advice.patch }}
            text="See the recommendations"
            title="Recommended rules"
            submit="Adopt them all"
            done="The rules are saved"
          >
            <Remarks remarks={advice.changesInWords} />
            <p>
              Values that this league has set itself stay. A game that is signed keeps its rules.
            </p>
          </ConfirmedAction>
          <TryRules patch={advice.patch} text="Try them first" />
        </Buttons>
      </Stack>
    </Notice>
  );
}
