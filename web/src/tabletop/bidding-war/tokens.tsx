import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { binder } from '../../kit/binder';
import { NumberField } from '../../kit/number-field';
import { Segmented, Toggle } from '../../kit/taps';
import { numbersFrom } from '../numbers';
import { MoveForm } from '../scenario/moves';
import type { MoveOf, Offer, Offers } from '../scenario/offers';

type TokenMove = 'seal_allocation' | 'extract_tokens' | 'pick_up_tokens' | 'take_tokens';

interface TokensProps {
  offer: Offer<TokenMove>;
  submit: string;
  children?: VNode | false;
}

/** Sends the offered move with as many tokens as are tapped. */
export function TokensForm({ offer: { move, range }, submit, children }: TokensProps): VNode {
  const { min = move.tokens, max = move.tokens } = range ?? {};
  const [tokens, setTokens] = useState(min === max ? min : undefined);
  return (
    <MoveForm move={{ ...move, tokens: tokens ?? min }} submit={submit}>
      <Segmented
        required
        label="Tokens"
        choices={numbersFrom(min, max)}
        value={tokens}
        onChange={setTokens}
      />
      {children}
    </MoveForm>
  );
}

/** The offers are for one model and one coffin. A hacker has a second, with a WIP roll. */
export function Extraction({ offers }: { offers: Offers<'extract_tokens'> }): VNode {
  type Roll = Pick<MoveOf<'extract_tokens'>, 'wip' | 'roll'>;
  const [plain] = offers;
  const wip = offers.find(({ move }) => move.wip !== undefined)?.move.wip;
  const [roll, setRoll] = useState<Roll | null>(null);
  const field = binder(roll ?? {}, setRoll);
  return (
    <TokensForm offer={{ ...plain, move: { ...plain.move, ...roll } }} submit="Extract">
      {wip !== undefined && (
        <>
          <Toggle
            label="As a short skill"
            value={roll !== null}
            onChange={(isShort) => {
              setRoll(isShort ? { wip } : null);
            }}
          />
          {roll && (
            <div class="pair">
              <NumberField label="WIP" required {...field('wip')} />
              <NumberField label="The D20" placeholder="The server rolls" {...field('roll')} />
            </div>
          )}
        </>
      )}
    </TokensForm>
  );
}
