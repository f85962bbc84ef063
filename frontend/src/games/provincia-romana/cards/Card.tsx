/** The front and the back of a card. */

import { figure } from "../../../i18n/format";
import { Icon } from "../../../ui/Icon";
import { ART, DECKS } from "../art";
import type { Face, Named } from "../card-index";
import { drawingOf } from "../drawings/pictures";
import { Chips } from "../pieces/Chips";
import { t } from "../texts/en.ftl";
import type { Deck } from "../types";
import type { Opes } from "../types.gen";
import { Brief, cardInWords } from "./effects";
import { meaningOf } from "./meanings";
import "./cards.css";

const LATIN: Record<Deck, string> = { opes: "Opes", senate: "SPQR", buildings: "Aedificium" };

export function Picture({ face, isInScaffold }: { face: Named; isInScaffold?: boolean }) {
  return <img class="pr-drawing" src={drawingOf(face, isInScaffold)} alt="" draggable={false} />;
}

export function categoryOf(face: Face): string {
  return face.deck === "buildings" ? face.category : face.deck;
}

/** `half` lights the half of a production card that applies. */
export function Card({ face, half }: { face: Face; half?: "quaestor" | "others" }) {
  return (
    <span class="pr-card" data-category={categoryOf(face)} role="img" aria-label={cardInWords(face)}>
      {face.deck === "opes" ? <Halves card={face} half={half} /> : <Front face={face} />}
    </span>
  );
}

function Front({ face }: { face: Named }) {
  const building = face.deck === "buildings" ? face : null;
  const meaning = meaningOf(face);
  return (
    <>
      {meaning ? (
        <>
          <bdi class="pr-card-title" lang="la" style={{ "--letters": face.name.length }}>
            {face.name}
          </bdi>
          <bdi class="pr-card-meaning" translate>
            {meaning}
          </bdi>
        </>
      ) : (
        <span class="pr-card-title untranslated">
          <bdi>{face.name}</bdi>
        </span>
      )}
      <span class="pr-card-scene" data-dormant={building?.needs_activation || undefined}>
        <span class="pr-card-cost">
          <Chips of={face.cost} />
          {face.deck === "senate" && face.any_materials > 0 && (
            <span class="pr-chip">
              <span class="pr-disc">?</span>
              <b>{face.any_materials}</b>
            </span>
          )}
        </span>
        <Picture face={face} />
        {building && <b class="pr-card-prestige">{figure(building.prestige)}</b>}
      </span>
      <span class="pr-card-effect row">
        <Brief face={face} />
      </span>
      <span class="pr-card-kind">
        {building ? t(`category-${building.category}`) : t("deck-senate")}
        {building && <b>{building.unique ? "1×" : "∞"}</b>}
      </span>
    </>
  );
}

function Halves({ card, half }: { card: Opes; half?: "quaestor" | "others" }) {
  return (
    <>
      <span class="pr-card-title">Quaestor</span>
      <span class="pr-card-half" data-dim={half === "others" || undefined}>
        <Chips of={card.quaestor} />
      </span>
      <span class="pr-card-rule">
        <Icon art={DECKS.opes} size="1.8em" />
      </span>
      <span class="pr-card-half" data-dim={half === "quaestor" || undefined}>
        <Chips of={card.others} />
      </span>
      <span class="pr-card-kind">{t("otherPlayers")}</span>
    </>
  );
}

export function Back({ deck }: { deck: Deck | "bellum" }) {
  return (
    <span class="pr-card pr-back" data-deck={deck} aria-hidden="true">
      <Icon art={deck === "bellum" ? ART.gauls : DECKS[deck]} size="4.6em" />
      <span>{deck === "bellum" ? "Bellum" : LATIN[deck]}</span>
    </span>
  );
}
