/** The help's pictures, made of the table's own pieces. Each caption says all that its picture shows. */

import { figure } from "../../../i18n/format";
import { Figure } from "../../../ui/prose";
import { DECK_ORDER, indexCards } from "../card-index";
import { Back, Card } from "../cards/Card";
import { Markers } from "../centre/Piles";
import { TileFace } from "../city/Tile";
import { Gauls } from "../fight/FightScene";
import { amountInWords, inWords } from "../pieces/amounts";
import { Chip, Chips, TokenFace } from "../pieces/Chips";
import { t as common } from "../texts/en.ftl";
import type { Components } from "../types.gen";
import { t } from "./texts/en.ftl";

type Props = { components: Components };

export function DraftFigure({ components }: Props) {
  const { markers } = components.draft;
  const [card] = components.opes;
  return (
    <>
      <Figure class="pr-figure row" caption={t("caption-piles")}>
        {DECK_ORDER.map((deck) => (
          <span key={deck} class="pr-pile">
            <Back deck={deck} />
            {common(`deck-${deck}`)}
            <Markers left={markers} of={markers} />
          </span>
        ))}
      </Figure>
      {card && (
        <Figure
          class="pr-figure row"
          caption={t("caption-halves", { upper: inWords(card.quaestor), lower: inWords(card.others) })}
        >
          <Card face={{ deck: "opes", ...card }} />
        </Figure>
      )}
    </>
  );
}

export function CardFigure({ components: { buildings } }: Props) {
  const card =
    buildings.find(({ effect, cost }) => effect?.type === "income" && Object.keys(cost).length > 1) ??
    buildings[0];
  if (!card) return null;
  return (
    <Figure
      class="pr-figure row"
      caption={t("caption-anatomy", {
        name: card.name,
        cost: inWords(card.cost),
        prestige: inWords({ prestige: card.prestige }),
      })}
    >
      <Card face={{ deck: "buildings", ...card }} />
    </Figure>
  );
}

export function FightFigure({ components: { bellum } }: Props) {
  const [gauls] = bellum;
  if (!gauls) return null;
  const terms = { morale: gauls.strength - 1, defence: -1, military: 1 };
  const words = (["morale", "defence", "military"] as const).map((of) => amountInWords(of, terms[of]));
  return (
    <Figure
      class="pr-figure row"
      caption={t("caption-fight", { sum: words.join(", "), strength: figure(gauls.strength) })}
    >
      <span class="pr-figure-sum">
        <Chip of="morale" value={terms.morale} />
        <Chip of="defence" value={terms.defence} signed />
        <Chip of="military" value={terms.military} signed />
        <TokenFace colour="blue" value={1} /> = <Chip of="strength" value={gauls.strength} />
      </span>
      <Gauls card={gauls} />
    </Figure>
  );
}

export function ActivationFigure({ components }: Props) {
  const building = components.buildings.find((card) => card.needs_activation);
  if (!building) return null;
  const stack = { card: building.id, face: indexCards(components).face(building.id), copies: 1 };
  const price = { prestige: components.activation_prestige };
  return (
    <Figure
      class="pr-figure row"
      caption={t("caption-activation", { name: building.name, price: inWords(price) })}
    >
      <Card face={stack.face} />
      <span class="pr-figure-sum">
        <TileFace stack={{ ...stack, activated: false }} />
        <Chips of={price} sign={-1} /> →
        <TileFace stack={{ ...stack, activated: true }} />
      </span>
    </Figure>
  );
}
