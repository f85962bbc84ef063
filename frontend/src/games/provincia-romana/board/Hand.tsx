/** The viewer's cards and combat tokens. */

import { place } from "../../../table/animation/cues";
import { Card } from "../cards/Card";
import { cardInWords } from "../cards/effects";
import { rowOf } from "../cards/row";
import { cardWithStatus, Status } from "../cards/Status";
import { BuyButton } from "../centre/BuyButton";
import { CombatTokens } from "../pieces/Chips";
import { PieceButton } from "../pieces/PieceButton";
import { heldPiece } from "../state/choice";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Action, Private } from "../types.gen";
import "./hand.css";
import { labelled } from "../../../i18n/format";

/** More cards than this would be too small to read in one row. */
const ONE_ROW = 9;

type Props = OnStage & { own: Private };

export function Hand({ stage, own }: Props) {
  return (
    <section class="pr-hand" data-guide="hand" aria-label={t("hand")} {...place("hand")}>
      <header>
        <h2>{t("hand")}</h2>
        <span class="hint">
          {t("handLimit", { held: own.hand.length, limit: stage.components.hand_limit })}
        </span>
        {own.tokens.length > 0 && (
          <>
            <span class="visually-hidden">{labelled(t("tokens"), "").trim()}</span>
            <CombatTokens class="pr-own-tokens" tokens={own.tokens} seats={stage.seats.value} />
          </>
        )}
      </header>
      <ul class={`pr-row ${own.hand.length > ONE_ROW ? "pr-crowded" : ""}`} {...rowOf(own.hand.length)}>
        {own.hand.map((_, index) => (
          <HeldCard key={heldPiece(own.hand, index)} stage={stage} own={own} index={index} />
        ))}
      </ul>
      {own.hand.length === 0 && <p class="hint">{t("emptyHand")}</p>}
    </section>
  );
}

/** Of alike cards, as many are marked as the action uses. */
function isSuggested(action: Action | null, hand: string[], index: number): boolean {
  if (!action || action.type === "keep" || action.type === "activate") return false;
  const used = "cards" in action ? action.cards : "card" in action ? [action.card] : [];
  const copies = (cards: string[]) => cards.filter((card) => card === hand[index]).length;
  return copies(hand.slice(0, index)) < copies(used);
}

function HeldCard({ stage, own, index }: Props & { index: number }) {
  const { choice, cardIndex } = stage;
  const card = own.hand[index] ?? "";
  const [face, prospect, piece] = [cardIndex.face(card), own.prospects[card], heldPiece(own.hand, index)];
  const doing = choice.actions.value.length > 0 ? stage.game.value.phase.type : null;
  const discardable = choice.discardable.value.includes(card);
  const protection = choice.waysFor(card).find(({ type }) => type === "protect");
  const lit = discardable || protection !== undefined || (doing === "playing" && prospect?.type === "ready");
  const chosen = choice.chosen.value?.piece === piece || choice.discards.value.includes(index);
  const verb = t(discardable ? "verb-discard" : face.deck === "buildings" ? "verb-build" : "verb-invoke");

  function touch() {
    if (doing === "discarding") void choice.toggleDiscard(index, card);
    else if (doing === "playing" || protection) choice.chooseCard(piece, card);
    else stage.openCard.value = card;
  }

  return (
    <li
      {...place(`hand/${card}`)}
      data-card={card}
      data-discarded={choice.discards.value.includes(index) || undefined}
    >
      <PieceButton
        id={piece}
        first={index === 0}
        label={labelled(lit && verb, cardWithStatus(face, prospect))}
        lit={lit}
        chosen={lit || doing === "playing" ? chosen : undefined}
        suggested={isSuggested(stage.play.suggested.value, own.hand, index)}
        hint={cardInWords(face)}
        onClick={touch}
      >
        <Card face={face} />
      </PieceButton>
      {doing === "playing" && <BuyButton stage={stage} piece={piece} card={card} />}
      <Status prospect={protection ? { type: "ready" } : prospect} />
    </li>
  );
}
