import type { ComponentChildren } from "preact";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { aboutPatrician, aboutProvince } from "../pieces/names";
import { CardBack, FortunaBack, PatricianTile, ProvinceTile } from "../pieces/tiles";
import { CHOOSING_AT, isSuggestedSlot, type OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Building } from "../types.gen";
import { Choices, type Prize } from "./Choices";
import "./offer.css";

/** What a building has to give, on its steps. */
export function Offer({ stage, building }: OnStage & { building: Building }) {
  const { layout, provinces, patricians, phase } = stage.game.value;
  const { components } = stage;
  const evaluated = CHOOSING_AT[phase.type] === building;

  function tiles(prizes: (Prize | null)[]) {
    if (evaluated && stage.draft.takes.value.length)
      return <Choices stage={stage} class="alea-steps row" prizes={prizes} />;
    return (
      <div class="alea-steps row">
        {prizes.map((prize, slot) => (
          <span
            key={slot}
            class={prize ? "alea-shown" : "alea-vacant"}
            {...suggestedIf(evaluated && isSuggestedSlot(stage, slot))}
          >
            {prize?.piece}
          </span>
        ))}
      </div>
    );
  }

  switch (building) {
    case "temple": {
      const { leader_keeps, others_keep } = components.fortuna;
      return (
        <Heap
          count={2}
          piece={<FortunaBack />}
          caption={t("tilesKept", { leader: leader_keeps, others: others_keep })}
        />
      );
    }
    case "senate":
      return (
        <Heap
          count={layout.cards_won}
          piece={<CardBack />}
          caption={t("cardsWon", { n: layout.cards_won })}
        />
      );
    case "castrum":
      return tiles(
        provinces.map(
          (each) =>
            each && {
              piece: <ProvinceTile components={components} province={each} />,
              about: aboutProvince(each),
            },
        ),
      );
    case "forum":
      return tiles(
        patricians.map(
          (each) =>
            each && {
              piece: <PatricianTile components={components} patrician={each} />,
              about: aboutPatrician(each),
            },
        ),
      );
    case "latrine":
      return <div class="alea-steps row" />;
  }
}

function Heap({ count, piece, caption }: { count: number; piece: ComponentChildren; caption: string }) {
  return (
    <div class="alea-steps row">
      <span class="alea-heap">
        {Array.from({ length: count }, (_, index) => (
          <span key={index}>{piece}</span>
        ))}
      </span>
      <small>{caption}</small>
    </div>
  );
}
