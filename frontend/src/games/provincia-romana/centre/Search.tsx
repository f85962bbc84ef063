import toTop from "icon:lucide/arrow-up-to-line";
import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button";
import { Card, Piece } from "../cards/Card";
import { readOut } from "../cards/effects";
import { Status } from "../cards/Status";
import type { OnStage } from "../stage";
import { t } from "../texts";
import type { Private } from "../types.gen";

/** Consuetudo: the top buildings, of which one is kept and the others are put in order. */
export function Search({ stage, own }: OnStage & { own: Private }) {
  const { chosen } = stage.choice;
  const { past } = stage.play;
  const advised = stage.play.suggested.value;
  const order = useSignal(own.searching.map((card, index) => ({ card, piece: `found-${index}` })));
  const kept = chosen.value?.piece;
  const putBack = order.value.filter(({ piece }) => piece !== kept);

  function keep(piece: string | undefined) {
    const card = order.value.find((found) => found.piece === piece)?.card;
    const others = order.value.filter((found) => found.piece !== piece).map((found) => found.card);
    if (piece && card) chosen.value = { piece, action: { type: "keep", card, order: others } };
  }

  return (
    <section class="pr-overlay pr-search" aria-label={t().decks.buildings}>
      <ol class="pr-row">
        {order.value.map((found) => {
          const face = stage.catalogue.face(found.card);
          const inspect = () => (stage.inspected.value = found.card);
          function putOnTop() {
            order.value = [found, ...order.value.filter((other) => other !== found)];
            keep(kept);
          }
          return (
            <li key={found.piece} data-card={found.card}>
              <b class="pr-taker">
                {found.piece === kept ? t().keep : t().place(putBack.indexOf(found) + 1)}
              </b>
              <Piece
                id={found.piece}
                lit={!past}
                chosen={found.piece === kept}
                suggested={
                  advised?.type === "keep" && found.piece === `found-${own.searching.indexOf(advised.card)}`
                }
                hint={readOut(face)}
                onClick={past ? inspect : () => keep(found.piece)}
              >
                <Card face={face} />
              </Piece>
              <Status prospect={own.prospects[found.card]} />
              {!past && (
                <Button
                  icon={toTop}
                  label={t().putOnTop(stage.catalogue.name(found.card))}
                  disabled={found.piece === kept}
                  onClick={putOnTop}
                >
                  {t().onTop}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
