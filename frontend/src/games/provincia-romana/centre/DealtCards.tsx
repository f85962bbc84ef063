/** The cards dealt in the draft, of which each player takes one. */

import { labelled } from "../../../i18n/format";
import { place } from "../../../table/animation/cues";
import { Emblem } from "../../../ui/pieces/Emblem";
import { Back, Card } from "../cards/Card";
import { cardInWords } from "../cards/effects";
import { rowOf } from "../cards/row";
import { cardWithStatus, Status } from "../cards/Status";
import { inWords } from "../pieces/amounts";
import { PieceButton } from "../pieces/PieceButton";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Picking } from "../types.gen";

export function DealtCards({ stage, deal }: OnStage & { deal: Picking }) {
  return (
    <ul
      key={`${deal.deck}-${deal.then.queue.length}`}
      class="pr-row pr-deal"
      {...rowOf(deal.slots.length)}
      aria-label={t("deal")}
    >
      {deal.slots.map(({ card, taker }, slot) => {
        const face = card === null ? null : stage.cardIndex.face(card);
        const owner = stage.seats.value[taker ?? -1];
        const offer = stage.choice.offer(`slot-${slot}`, { type: "pick", slot });
        const about = aboutSlot(stage, deal, slot);
        return (
          <li
            key={slot}
            {...place(`slot/${slot}`)}
            style={{ "--order": slot }}
            data-taken={owner ? "" : undefined}
          >
            <PieceButton
              {...offer}
              {...(card && !offer.lit && { refused: false, onClick: () => (stage.openCard.value = card) })}
              first={slot === 0}
              label={labelled(offer.lit && t("verb-pick"), about)}
              hint={face ? cardInWords(face) : t("faceDown")}
            >
              {face ? <Card face={face} half={halfFor(stage, deal)} /> : <Back deck={deal.deck} />}
            </PieceButton>
            {owner ? (
              <span class="pr-taker" aria-hidden="true">
                <Emblem colour={owner.colour} />
                <bdi class="one-line">{owner.name}</bdi>
              </span>
            ) : (
              <Status prospect={card === null ? undefined : stage.own.value?.prospects[card]} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The half of a production card that the viewer gets. A spectator follows whoever is to pick. */
function halfFor({ own }: Stage, deal: Picking) {
  return (own.value?.seat ?? deal.queue[0]) === deal.chooser ? "quaestor" : "others";
}

/** A dealt card in words, with the name of whoever took it. */
export function aboutSlot(stage: Stage, deal: Picking, slot: number): string {
  const owner = stage.seats.value[deal.slots[slot]?.taker ?? -1];
  return labelled(owner && t("takenBy", { name: owner.name }), aboutCard(stage, deal, slot));
}

function aboutCard(stage: Stage, deal: Picking, slot: number): string {
  const { card = null, taker = null } = deal.slots[slot] ?? {};
  if (card === null) return t("faceDownAt", { place: slot + 1 });
  const face = stage.cardIndex.face(card);
  if (face.deck !== "opes") return cardWithStatus(face, stage.own.value?.prospects[face.id]);
  if (taker !== null) return `${inWords(taker === deal.chooser ? face.quaestor : face.others)}.`;
  return halfFor(stage, deal) === "quaestor"
    ? `${inWords(face.quaestor)} (${labelled(t("otherPlayers"), inWords(face.others))}).`
    : `${inWords(face.others)}.`;
}
