/** Goods, track steps and combat tokens, as they appear on cards and in sentences. */

import { figure } from "../../../i18n/format";
import type { Colour, SeatView } from "../../../net/types.gen";
import { useLanded } from "../../../table/animation/landed";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS } from "../../../ui/pieces/Emblem";
import { ART, MEASURES } from "../art";
import { t } from "../texts/en.ftl";
import type { Measure, Measures, Penalty } from "../types";
import type { Token } from "../types.gen";
import { amountInWords, entries, inWords, isEmpty, tokenInWords } from "./amounts";
import { Spoken } from "./Spoken";
import "./chips.css";
import { joined } from "../../../i18n/format";

/** `value` is a number, or a range such as "4–6". */
export function Chip({ of, value, signed }: { of: Measure; value: number | string; signed?: boolean }) {
  const text = typeof value === "number" ? figure(value, signed) : value;
  const highest = Number(String(value).split("–").at(-1));
  return (
    <span class="pr-chip" data-measure={of} role="img" aria-label={amountInWords(of, highest, text)}>
      <Disc of={of} />
      <b>{text}</b>
    </span>
  );
}

/** A count that rises once what flies to it has landed. */
export function LandedChip({ of, value }: { of: Measure; value: number }) {
  const shown = useLanded(value);
  return <Chip key={shown} of={of} value={shown} />;
}

export function Disc({ of }: { of: Measure }) {
  return (
    <span class="pr-disc" data-measure={of}>
      <Icon art={MEASURES[of]} size="76%" />
    </span>
  );
}

/** `sign` shows the amounts as gains (1) or losses (-1). */
export function Chips({ of, sign }: { of: Measures; sign?: 1 | -1 }) {
  if (isEmpty(of)) return null;
  return (
    <Spoken class="pr-chips" words={inWords(of, sign)}>
      {entries(of).map(([measure, value]) => (
        <Chip key={measure} of={measure} value={value * (sign ?? 1)} signed={sign !== undefined} />
      ))}
    </Spoken>
  );
}

export function PenaltyMark({ penalty }: { penalty: Penalty }) {
  if (penalty.type === "forfeit") return <Chips of={penalty.amounts} sign={-1} />;
  if (penalty.type === "disgrace") return <Chip of="prestige" value={-penalty.prestige} />;
  return (
    <span class="pr-ruin" data-category={penalty.category}>
      <Icon art={ART.ruin} /> {t(`ruin-${penalty.category}`)}
    </span>
  );
}

export function CombatToken({ token, seats }: { token: Token; seats: SeatView[] }) {
  const seat = seats[token.colour];
  return seat ? <TokenFace colour={seat.colour} value={token.value} /> : null;
}

export function TokenFace({ colour, value }: { colour: Colour; value: number }) {
  return (
    <span class="pr-token" data-colour={colour}>
      <Icon art={EMBLEMS[colour]} size="42%" />
      <b>{figure(value, true)}</b>
    </span>
  );
}

export function CombatTokens({
  tokens,
  seats,
  class: name,
}: {
  tokens: Token[];
  seats: SeatView[];
  class: string;
}) {
  return (
    <Spoken class={name} words={joined(tokens.map((token) => tokenInWords(token, seats)))}>
      {tokens.map((token, index) => (
        <span key={index} style={{ "--order": index }}>
          <CombatToken token={token} seats={seats} />
        </span>
      ))}
    </Spoken>
  );
}
