import type { Mission } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/buttons';
import { DialogButton } from '../kit/dialog';
import { Bar } from '../kit/layout';
import { useReportEdits } from '../report/draft';
import { isUnderWay } from './parties';
import { Differences } from './what-changed';

/**
 * A bar that stands in for the buttons from the moment that the report changes under its reader,
 * until they have read how. Null while the report is the one that they have seen.
 */
export function useChangedReport(mission: Mission): VNode | null {
  const [seen, setSeen] = useState(mission);
  const [{ report: before }, { report }] = [seen, mission];
  if (!before && report) setSeen(mission);
  if (!before || !report || before.version === report.version || !isUnderWay(mission)) return null;
  return (
    <Bar>
      <p class="refusal" role="alert">
        The report has just changed.
      </p>
      <DialogButton look="primary" text="See what changed">
        {() => (
          <>
            <Differences from={{ mission: seen, report: before }} to={{ mission, report }} />
            <Button
              look="primary"
              busy={false}
              subject={report.version}
              onClick={setSeen.bind(null, mission)}
            >
              I have read it
            </Button>
          </>
        )}
      </DialogButton>
    </Bar>
  );
}

/** The bar that confirms a report says what confirming would leave out. */
export function GameBar(props: { mission: Mission; children: ComponentChildren }): VNode {
  const { mission, children } = props;
  const [edits] = useReportEdits(mission);
  const hasUnsent = mission.report && isUnderWay(mission) && Object.keys(edits).length > 0;
  return (
    <Bar>
      {hasUnsent && (
        <p class="refusal">Your changes to the report are not sent. Confirming leaves them out.</p>
      )}
      {children}
    </Bar>
  );
}
