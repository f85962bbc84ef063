import toTop from "icon:lucide/arrow-up-to-line";
import { labelled } from "../../../i18n/format";
import { Button } from "../../../ui/controls/Button";
import { announce } from "../../../ui/feedback/Announcer";
import { Card } from "../cards/Card";
import { cardInWords } from "../cards/effects";
import { rowOf } from "../cards/row";
import { cardWithStatus, Status } from "../cards/Status";
import { PieceButton } from "../pieces/PieceButton";
import { Labelled } from "../pieces/Spoken";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Private } from "../types.gen";

/** The top buildings, of which one is kept and the others are put in order. */
export function BuildingSearch({ stage, own }: OnStage & { own: Private }) {
  const { chosen, found: order, keep } = stage.choice;
  const { past } = stage.play;
  const advised = stage.play.suggested.value;
  const kept = chosen.value?.piece;
  const putBack = order.value.filter(({ piece }) => piece !== kept);

  return (
    <section class="pr-overlay pr-search" aria-label={t("deck-buildings")}>
      <ol class="pr-row" {...rowOf(order.value.length)}>
        {order.value.map((found, index) => {
          const face = stage.cardIndex.face(found.card);
          const inspect = () => (stage.openCard.value = found.card);
          function putOnTop() {
            stage.choice.putOnTop(found.place);
            announce(labelled(stage.cardIndex.name(found.card), t("place", { n: 1 })));
          }
          return (
            <li key={found.piece} data-card={found.card}>
              <b class="pr-taker">
                {found.piece === kept ? t("verb-keep") : t("place", { n: putBack.indexOf(found) + 1 })}
              </b>
              <PieceButton
                id={found.piece}
                first={index === 0}
                label={labelled(!past && t("verb-keep"), cardWithStatus(face, own.prospects[found.card]))}
                lit={!past}
                chosen={past ? undefined : found.piece === kept}
                suggested={advised?.type === "keep" && found.place === own.searching.indexOf(advised.card)}
                hint={cardInWords(face)}
                onClick={past ? inspect : () => keep(found.piece)}
              >
                <Card face={face} />
              </PieceButton>
              <Status prospect={own.prospects[found.card]} />
              {!past && (
                <Button icon={toTop} disabled={found.piece === kept} onClick={putOnTop}>
                  <Labelled label={t("putOnTop", { card: stage.cardIndex.name(found.card) })}>
                    {t("onTop")}
                  </Labelled>
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
