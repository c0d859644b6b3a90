import { verdictOn } from '../../test/support/books';
import { battleOf, play, proposal, signed } from '../../test/support/games';
import { askToCancel, assertReportable, confirmReport, disputeReport } from './agreement.rules';
import { fileReport, isAgreed } from './agreement.rules';

const bound = signed().mission;
const reported = fileReport(bound, battleOf(), ['attacker']);
const confirmed = play().mission;
const cancelled = askToCancel(proposal(), ['attacker'], 'Rain');

describe('agreeing on a report', () => {
  it('takes both sides, however often one confirms', () => {
    expect(isAgreed(confirmReport(reported, 'attacker', 1))).toBe(false);
    expect(isAgreed(confirmReport(reported, 'defender', 1))).toBe(true);
  });

  it('starts again with each version, and only the latest can be confirmed', () => {
    const second = fileReport(reported, battleOf(), ['defender']);
    expect(second.report).toMatchObject({ version: 2, confirmedBy: ['defender'] });
    expect(verdictOn(() => confirmReport(second, 'attacker', 1))).toBe('report_changed');
    expect(verdictOn(() => confirmReport(second, 'attacker', 3))).toBe('report_changed');
  });

  it.each([
    ['only proposed', proposal(), 'mission_state'],
    ['cancelled', cancelled, 'mission_state'],
    ['confirmed', confirmed, 'report_confirmed'],
  ])('is not for a mission that is %s', (_state, mission, code) => {
    expect([
      verdictOn(() => assertReportable(mission)),
      verdictOn(() => confirmReport(mission, 'defender', 1)),
      verdictOn(() => disputeReport(mission, 'defender', 'No')),
    ]).toEqual([code, code, code]);
  });

  it('needs a report', () => {
    expect(verdictOn(() => confirmReport(bound, 'defender', 1))).toBe('mission_state');
    expect(verdictOn(() => disputeReport(bound, 'defender', 'No'))).toBe('mission_state');
  });
});

describe('a dispute', () => {
  const disputed = disputeReport(reported, 'defender', 'The arm was still on');

  it('shows who raised it and why', () => {
    const dispute = { side: 'defender', reason: 'The arm was still on' };
    expect(disputed).toMatchObject({ state: 'disputed', dispute });
  });

  it('ends with a new version, or a confirmation', () => {
    const second = fileReport(disputed, battleOf(), ['defender']);
    expect(second).toMatchObject({ state: 'reported', dispute: null });
    expect(isAgreed(confirmReport(disputed, 'defender', 1))).toBe(true);
  });

  it('is not ended by the side that stood behind the report all along', () => {
    expect(confirmReport(disputed, 'attacker', 1).state).toBe('disputed');
  });

  it('ends when the side that raised it confirms, even if the other has yet to', () => {
    const again = confirmReport(disputeReport(reported, 'attacker', 'My mistake'), 'attacker', 1);
    expect(again).toMatchObject({ state: 'reported', dispute: null });
  });

  it('cannot be erased by the other side disputing and then confirming', () => {
    const after = confirmReport(disputeReport(disputed, 'attacker', 'Me too'), 'attacker', 1);
    expect(after).toMatchObject({ state: 'disputed', dispute: disputed.dispute });
  });

  it("withdraws the disputing side's own confirmation", () => {
    const regretted = disputeReport(reported, 'attacker', 'My mistake');
    expect(isAgreed(confirmReport(regretted, 'defender', 1))).toBe(false);
  });
});

describe('cancelling', () => {
  it('takes one side while the mission is only proposed', () => {
    expect(cancelled.state).toBe('cancelled');
  });

  it.each([bound, reported])('takes both sides once the mission is $state', (mission) => {
    const asked = askToCancel(askToCancel(mission, ['attacker'], 'Rain'), ['attacker'], 'Rain');
    expect(asked.state).toBe(mission.state);
    expect(askToCancel(asked, ['defender'], 'Agreed').state).toBe('cancelled');
  });

  it('forgets a request that was made before the game was played and reported', () => {
    const played = fileReport(askToCancel(bound, ['attacker'], 'Rain'), battleOf(), ['attacker']);
    expect(askToCancel(played, ['defender'], 'I lost').state).toBe('reported');
  });

  it.each([confirmed, cancelled])('is too late once the mission is $state', (mission) => {
    const attempt = () => askToCancel(mission, ['attacker', 'defender'], 'Rain');
    expect(verdictOn(attempt)).toBe('mission_state');
  });
});
