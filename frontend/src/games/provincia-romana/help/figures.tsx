/** The help's pictures, made of the table's own pieces. Each caption says all that its picture shows. */

import { figure } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import { Figure } from "../../../ui/prose";
import { catalogueOf, DECK_ORDER } from "../card-index";
import { Back, Card } from "../cards/Card";
import { Markers } from "../centre/Piles";
import { TileFace } from "../city/Tile";
import { Gauls } from "../fight/FightScene";
import { inWords } from "../pieces/amounts";
import { Chip, Chips, TokenFace } from "../pieces/Chips";
import { t } from "../texts";
import type { Components } from "../types.gen";

const says = translated({
  en: {
    piles: "The three piles, each with its action markers.",
    halves: (upper: string, lower: string) =>
      `This card gives the Quaestor ${upper}, and anyone else ${lower}.`,
    anatomy: (name: string, cost: string, prestige: string) =>
      `${name} costs ${cost}, on its left, and is worth ${prestige}, in the wreath. Below are its effect and its category.`,
    fight: (sum: string, strength: string) =>
      `${sum} and a token of +1 make a strength of ${strength}. That equals these Gauls', so the city holds.`,
    activation: (name: string, price: string) => `${name} before and after you activate it for ${price}.`,
  },
  de: {
    piles: "Die drei Stapel mit ihren Aktionsmarkern.",
    halves: (upper, lower) => `Diese Karte bringt dem Quaestor ${upper}, allen anderen ${lower}.`,
    anatomy: (name, cost, prestige) =>
      `${name} kostet ${cost} (links) und bringt ${prestige} (im Kranz). Darunter stehen Wirkung und Gebäudeart.`,
    fight: (sum, strength) =>
      `${sum} und ein Spielstein mit +1 ergeben Stärke ${strength}. Die Gallier sind nicht stärker, also hält die Stadt stand.`,
    activation: (name, price) => `${name}, bevor und nachdem du es für ${price} aktivierst.`,
  },
});

type Props = { components: Components };

export function DraftFigure({ components }: Props) {
  const { markers } = components.draft;
  const [card] = components.opes;
  return (
    <>
      <Figure class="pr-figure" caption={says().piles}>
        {DECK_ORDER.map((deck) => (
          <span key={deck} class="pr-pile">
            <Back deck={deck} />
            {t().decks[deck]}
            <Markers left={markers} of={markers} />
          </span>
        ))}
      </Figure>
      {card && (
        <Figure class="pr-figure" caption={says().halves(inWords(card.quaestor), inWords(card.others))}>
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
      class="pr-figure"
      caption={says().anatomy(card.name, inWords(card.cost), inWords({ prestige: card.prestige }))}
    >
      <Card face={{ deck: "buildings", ...card }} />
    </Figure>
  );
}

export function FightFigure({ components: { bellum } }: Props) {
  const [gauls] = bellum;
  if (!gauls) return null;
  const terms = { morale: gauls.strength - 1, defence: -1, military: 1 };
  const words = (["morale", "defence", "military"] as const).map(
    (of) => `${figure(terms[of])} ${t().measures[of]}`,
  );
  return (
    <Figure class="pr-figure" caption={says().fight(words.join(", "), figure(gauls.strength))}>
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
  const stack = { card: building.id, face: catalogueOf(components).face(building.id), copies: 1 };
  const price = { prestige: components.activation_prestige };
  return (
    <Figure class="pr-figure" caption={says().activation(building.name, inWords(price))}>
      <Card face={stack.face} />
      <span class="pr-figure-sum">
        <TileFace stack={{ ...stack, activated: false }} />
        <Chips of={price} sign={-1} /> →
        <TileFace stack={{ ...stack, activated: true }} />
      </span>
    </Figure>
  );
}
