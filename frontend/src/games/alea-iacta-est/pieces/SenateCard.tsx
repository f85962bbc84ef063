import { explained } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import type { Components } from "../types.gen";
import { ART, TALLIES } from "./art";
import { aboutCard, cardEffect, cardName } from "./card-texts";
import { scoresNow } from "./names";
import { emblemOf, painted } from "./regions";
import "./cards.css";

type Props = { components: Components; id: string };

export function CardArt({ components, id }: Props) {
  const card = components.cards[id];
  return (
    <span class="alea-card-art">
      {card?.type === "border" ? (
        card.colours.map((colour, half) => (
          <span key={half} {...painted(components, colour)}>
            <Icon art={emblemOf(components, colour)} size="1em" />
          </span>
        ))
      ) : (
        <Icon art={card?.type === "bonus" ? TALLIES[card.counts] : ART.triumph} size="1em" />
      )}
    </span>
  );
}

export function SenateCard({ components, id }: Props) {
  return (
    <span class="alea-card">
      <span class="alea-card-head">
        <small>
          <bdi>{components.cards[id]?.numeral}</bdi>
        </small>{" "}
        <b>
          <bdi>{cardName(components, id)}</bdi>
        </b>
      </span>
      <CardArt components={components} id={id} />
      <span class="alea-card-text">{cardEffect(components, id)}</span>
    </span>
  );
}

/** A small form of a card, with what it scores if that is known. */
export function CardTab({ components, id, points }: Props & { points?: number }) {
  const about = [aboutCard(components, id), points === undefined ? [] : scoresNow(points)].flat();
  return (
    <span class="alea-card-tab" {...explained(about.join(" "))}>
      <CardArt components={components} id={id} />
      <bdi>{cardName(components, id)}</bdi>
      {points !== undefined && <b>{points}</b>}
    </span>
  );
}
