import { DISCORD } from './discord.rules';
import { newsOf, pairingsOf } from './news.rules';

it.each([
  ['discord.com/api/webhooks/1/t', 'discord.com/api/v10/webhooks/1/t?wait=true'],
  ['ptb.discordapp.com/api/webhooks/1/t', 'ptb.discordapp.com/api/v10/webhooks/1/t?wait=true'],
  [
    'discord.com/api/v9/webhooks/1/t?thread_id=2&wait=false',
    'discord.com/api/v9/webhooks/1/t?thread_id=2&wait=true',
  ],
  ['chat.example/api/webhooks/1/t', 'chat.example/api/webhooks/1/t?wait=true'],
])('makes its target from %s', (address, target) => {
  expect(DISCORD.target(`https://${address}`).href).toBe(`https://${target}`);
});

it("tells any kind of event on one line, which no user's text begins", () => {
  expect(newsOf({ kind: 'unit_bought', summary: '# Big\n> <@1> bought ||it||' })).toEqual([
    '**Unit bought:** \\# Big \\> \\<@\u200b1\\> bought \\|\\|it\\|\\|',
  ]);
});

it('lists allies, and only the tables that the round began with', () => {
  const table = { size: 'small', type: 'take_the_position', defenderNames: ['C'] } as const;
  const tables = [
    { ...table, number: 1, missionId: 'first', attackerNames: ['A_1', 'B'] },
    { ...table, number: 2, missionId: 'added', attackerNames: ['D'] },
  ];
  const started = { kind: 'round_started' as const, summary: 'Round 1', missionIds: ['first'] };
  expect(pairingsOf(started, { tables, byeCompanyName: null, briefing: '' })).toEqual([
    '**Pairings:** Round 1\n- Table 1: A\\_1 and B against C, in a small fight to take the position',
  ]);
});
