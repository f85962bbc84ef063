import type { ComponentChildren } from "preact";
import { place } from "../../../table/animation/cues";
import { Rank } from "../../../ui/pieces/Rank";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { aboutPatrician, aboutProvince } from "../pieces/names";
import { CardBack, FortunaBack, PatricianTile, ProvinceTile } from "../pieces/tiles";
import type { Stage } from "../stage";
import { CHOOSING_AT, isSuggestedSlot, type OnStage, rankOfSlot } from "../stage";
import { t } from "../texts/en.ftl";
import type { Building } from "../types.gen";
import { Choices, type Prize } from "./Choices";
import { ruleOf } from "./contents";
import "./offer.css";

/** What a building has to give, on its steps. */
export function Offer({ stage, building }: OnStage & { building: Building }) {
  const { layout, phase } = stage.game.value;
  const { components } = stage;
  const evaluated = CHOOSING_AT[phase.type] === building;

  function tiles(prizes: (Prize | null)[]) {
    if (evaluated && stage.draft.takes.value.length && !stage.isNarrow.value)
      return <Choices stage={stage} class="alea-steps row" prizes={prizes} />;
    return (
      <div class="alea-steps row">
        {prizes.map((prize, slot) => (
          <span
            key={slot}
            class={prize ? "alea-shown" : "alea-vacant"}
            {...place(`prize/${building}/${slot}`)}
            {...suggestedIf(evaluated && !stage.draft.takes.value.length && isSuggestedSlot(stage, slot))}
          >
            {prize?.piece}
            {prize && <Rank n={rankOfSlot(stage, building, slot)} />}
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
          rule={ruleOf(stage, building)}
          piece={<FortunaBack />}
          caption={t("tilesKept", { leader: leader_keeps, others: others_keep })}
        />
      );
    }
    case "senate":
      return (
        <Heap
          count={layout.cards_won}
          rule={ruleOf(stage, building)}
          piece={<CardBack />}
          caption={t("cardsWon", { n: layout.cards_won })}
        />
      );
    case "castrum":
    case "forum":
      return tiles(tilesAt(stage, building) ?? []);
    case "latrine":
      return <div class="alea-steps row" />;
  }
}

export function tilesAt({ components, game }: Stage, building: Building | null): (Prize | null)[] | null {
  const { provinces, patricians } = game.value;
  if (building === "castrum")
    return provinces.map(
      (each) =>
        each && {
          piece: <ProvinceTile components={components} province={each} />,
          about: aboutProvince(components, each),
        },
    );
  if (building === "forum")
    return patricians.map(
      (each) =>
        each && {
          piece: <PatricianTile components={components} patrician={each} />,
          about: aboutPatrician(components, each),
        },
    );
  return null;
}

type HeapProps = { count: number; piece: ComponentChildren; caption: string; rule: string };

/** The rule stands here, which leaves the hall to the dice. A phone has no room for the caption. */
function Heap({ count, piece, caption, rule }: HeapProps) {
  return (
    <div class="alea-steps row">
      <span class="alea-heap">
        {Array.from({ length: count }, (_, index) => (
          <span key={index}>{piece}</span>
        ))}
      </span>
      <span class="alea-captions">
        <small class="alea-rule-on-steps" aria-hidden="true">
          {rule}
        </small>
        <small>{caption}</small>
      </span>
    </div>
  );
}
