import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { invalid, Refusal } from '../../core/refusal';
import { mapPage, type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { MemberEntity, ScenarioEntity } from '../../store/entities';
import { serverDice } from '../../store/server-dice';
import { Store } from '../../store/store';
import { certain } from '../game/game.rules';
import { GAMES, makeMove, type Move, ORGANIZER_MOVES, type Scenario } from './scenario.rules';
import type { NewScenarioDto, ScenarioQuery } from './scenarios.dto';
import { type ScenarioView, scenarioView } from './view.rules';

const names = new Intl.ListFormat('en-GB');

/** The store keeps a scenario's JSON without knowing its shape. */
const asScenario = (row: ScenarioEntity): Scenario => row as Scenario;

@Injectable()
export class ScenariosService {
  constructor(private readonly store: Store) {}

  async get(call: Call, id: string): Promise<ScenarioView> {
    const row = await this.store.reader(call).get(ScenarioEntity, id);
    return scenarioView(asScenario(row), call.actor);
  }

  async list(
    call: Call,
    { kind, status, memberId, ...page }: ScenarioQuery,
  ): Promise<Page<ScenarioView>> {
    const memberIds = memberId === undefined ? undefined : ArrayContains([memberId]);
    const found = this.store.reader(call).list(ScenarioEntity, { kind, status, memberIds });
    return mapPage(await paged(found, 'seq', page), (row) =>
      scenarioView(asScenario(row), call.actor),
    );
  }

  start(call: Call, { kind, memberIds }: NewScenarioDto): Promise<ScenarioView> {
    const game = GAMES[kind];
    if (memberIds.length !== game.players) {
      throw invalid('/memberIds', `memberIds must name ${game.players} players for ${game.title}`);
    }
    return this.store.write(call, async (command) => {
      const players = await namesOfPlayers(command, memberIds);
      const { leagueId, seq, now: createdAt } = command;
      const state = game.start(memberIds, serverDice);
      const scenario: Scenario = {
        id: randomUUID(),
        leagueId,
        seq,
        kind,
        status: 'active',
        memberIds,
        state,
        moves: [],
        createdAt,
      };
      command.put(ScenarioEntity, scenario);
      await command.save({
        kind: 'scenario_started',
        summary: `${game.title}: ${names.format(players)} began a game`,
      });
      return scenarioView(scenario, command.actor);
    });
  }

  move(call: Call, id: string, move: Move): Promise<ScenarioView> {
    return this.store.write(call, async (command) => {
      const { actor, now } = command;
      const before = asScenario(await command.get(ScenarioEntity, id));
      const usesRole = ORGANIZER_MOVES.includes(move.type);
      if (usesRole) command.authority.actAsOrganizer(`send ${move.type}`);
      const scenario = makeMove(before, move, actor, { dice: serverDice, now });
      command.put(ScenarioEntity, scenario);
      await command.save({
        kind: 'scenario_moved',
        summary: `${GAMES[scenario.kind].title}: ${certain(scenario.moves.at(-1)).summary}`,
        reason: move.type === 'void' ? move.reason : undefined,
        conflictOfInterest: usesRole && scenario.memberIds.includes(actor.id),
      });
      return scenarioView(scenario, actor);
    });
  }
}

/** Also checks that the caller may seat them, and that each may play. */
async function namesOfPlayers(command: Command, memberIds: string[]): Promise<string[]> {
  const members = [];
  for (const id of memberIds) members.push(await command.get(MemberEntity, id));
  if (!memberIds.includes(command.actor.id)) {
    command.authority.actAsOrganizer('start a scenario without playing in it');
  }
  const auditor = members.find(({ role }) => role === 'auditor');
  if (auditor) throw new Refusal('invalid_player', `${auditor.name} is an auditor, and only reads`);
  return members.map(({ name }) => name);
}
