/** The card that was chosen from the hand: what it does, and the ways to play it. */

import type { ComponentChildren } from "preact";
import { SeatName } from "../../../ui/pieces/Emblem";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { Card } from "../cards/Card";
import { explain } from "../cards/effects";
import { Status } from "../cards/Status";
import { Tile } from "../city/Tile";
import { actionLabel } from "../moves/action-words";
import { mixOf } from "../pieces/amounts";
import { Chip, Chips } from "../pieces/Chips";
import { Labelled } from "../pieces/Spoken";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Action } from "../types.gen";
import { BuyButton } from "./BuyButton";
import "./chosen-card.css";
import { sameJson } from "../../../table/scene/same-json";

type Props = OnStage & { ways: Action[] };

export function ChosenCard({ stage, card }: OnStage & { card: string }) {
  const ways = stage.choice.waysFor(card);
  const [first] = ways;
  const face = stage.cardIndex.face(card);
  const question = first && (ways.length > 1 || "target" in first) && t.find(`question-${first.type}`);
  return (
    <section class="pr-chosen-card">
      <Card face={face} />
      <div>
        <h2>
          <bdi>{stage.cardIndex.name(card)}</bdi>
        </h2>
        <p>{explain(face)}</p>
        {!first && <Status prospect={stage.own.value?.prospects[card]} />}
        <BuyButton stage={stage} piece={stage.choice.chosen.value?.piece ?? ""} card={card} />
        {question && (
          <fieldset>
            <legend>{question}</legend>
            {first.type === "conspire" ? (
              <Targets stage={stage} ways={ways} />
            ) : (
              <Ways stage={stage} ways={ways} />
            )}
          </fieldset>
        )}
      </div>
    </section>
  );
}

function Ways({ stage, ways }: Props) {
  return (
    <ul class="pr-ways">
      {ways.map((way, index) => (
        <li key={index}>
          <button
            type="button"
            class="button"
            aria-pressed={sameJson(way, stage.choice.action.value)}
            onClick={() => stage.choice.chooseWay(way)}
            {...suggestedIf(sameJson(way, stage.play.suggested.value))}
          >
            <Labelled label={actionLabel(way, stage.play.state.value)}>{labelOf(stage, way)}</Labelled>
          </button>
        </li>
      ))}
    </ul>
  );
}

function labelOf(stage: Stage, way: Action): ComponentChildren {
  if (way.type === "build") return way.discount && <Chip of={way.discount} value={-1} />;
  if (way.type === "trade") return `${way.times}×`;
  if (way.type === "extort") return <SeatName seat={stage.seats.value[way.target]} />;
  return way.type === "bribe" && <Chips of={mixOf(way.materials)} />;
}

function Targets({ stage, ways }: Props) {
  return (
    <>
      {stage.seats.value.map((occupant, seat) => {
        const plots = ways.flatMap((way) => (way.type === "conspire" && way.target === seat ? [way] : []));
        if (plots.length === 0) return null;
        return (
          <div key={occupant.colour} class="pr-targets" data-target={seat}>
            <SeatName seat={occupant} />
            <ul class="pr-buildings">
              {plots.map((way, index) => (
                <li key={index}>
                  <Tile
                    stack={{ ...way.building, face: stage.cardIndex.face(way.building.card), copies: 1 }}
                    first={index === 0}
                    move={t("destroyAt", { name: occupant.name })}
                    chosen={sameJson(way, stage.choice.action.value)}
                    suggested={sameJson(way, stage.play.suggested.value)}
                    onClick={() => stage.choice.chooseWay(way)}
                  />
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}
