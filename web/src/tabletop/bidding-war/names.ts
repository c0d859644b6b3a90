import type { BiddingWarState, Coffin } from 'paymaster/api';
import { titled } from '../../kit/wording';
import { useNames, useScenario } from '../scenario/offers';

export function useCoffinNames(): (coffin: Coffin['coffin']) => string {
  const [first, second] = useScenario().memberIds.map(useNames());
  const owners: Record<string, string | undefined> = {
    first_player_zone: first,
    second_player_zone: second,
  };
  return (coffin) => (owners[coffin] ? `${owners[coffin]}'s zone` : titled(coffin));
}

/** An army often has several models of one name, so those go by their numbers too. */
export function modelNameIn({ models }: BiddingWarState, wanted: number): string {
  const name = models.find(({ number }) => number === wanted)?.name ?? '';
  return models.filter((model) => model.name === name).length > 1 ? `${name} (${wanted})` : name;
}
