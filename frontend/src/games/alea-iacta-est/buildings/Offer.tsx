import type { ComponentChildren } from "preact";
import { suggestedIf } from "../../../ui/Suggested";
import { tip } from "../../../ui/Tip";
import {
  aboutPatrician,
  aboutProvince,
  CardBack,
  FortunaTile,
  PatricianTile,
  ProvinceTile,
} from "../pieces/tiles";
import { CHOOSING_AT, isSuggestedSlot, type OnStage } from "../stage";
import { t } from "../texts";
import type { Building } from "../types.gen";
import "./offer.css";

/** What a building has to give, on its steps. */
export function Offer({ stage, building }: OnStage & { building: Building }) {
  const { layout, provinces, patricians, phase } = stage.game.value;
  const { fortuna } = stage.components;
  const evaluated = CHOOSING_AT[phase.type] === building;
  const choosing = evaluated && stage.draft.takes.value.length > 0;

  function slots<Piece>(
    pieces: (Piece | null)[],
    about: (piece: Piece) => string,
    draw: (piece: Piece) => ComponentChildren,
  ) {
    return pieces.map((piece, slot) => {
      if (!piece) return <span key={slot} class="alea-vacant" />;
      return choosing ? (
        <Choice key={slot} stage={stage} slot={slot} about={about(piece)}>
          {draw(piece)}
        </Choice>
      ) : (
        <button
          key={slot}
          type="button"
          class="alea-shown"
          {...tip(about(piece))}
          {...suggestedIf(evaluated && isSuggestedSlot(stage, slot))}
        >
          {draw(piece)}
        </button>
      );
    });
  }

  const contents = {
    temple: () => (
      <>
        <span class="alea-heap">
          <FortunaTile />
          <FortunaTile />
        </span>
        <small>{t().tilesKept(fortuna.leader_keeps, fortuna.others_keep)}</small>
      </>
    ),
    senate: () => (
      <>
        <span class="alea-heap">
          {Array.from({ length: layout.cards_won }, (_, index) => (
            <CardBack key={index} />
          ))}
        </span>
        <small>{t().cardsWon(layout.cards_won)}</small>
      </>
    ),
    castrum: () => slots(provinces, aboutProvince, (piece) => <ProvinceTile province={piece} />),
    forum: () => slots(patricians, aboutPatrician, (piece) => <PatricianTile patrician={piece} />),
    latrine: () => null,
  };
  return <div class="alea-steps">{contents[building]()}</div>;
}

type ChoiceProps = OnStage & { slot: number; about?: string; children: ComponentChildren };

/** A prize that this viewer may take, with what it would add to their score. */
export function Choice({ stage, slot, about, children }: ChoiceProps) {
  const { draft, play } = stage;
  const gain = draft.gains.value[slot];
  return (
    <button
      type="button"
      class="alea-choice"
      disabled={play.past}
      aria-pressed={draft.slot.value === slot}
      onClick={() => draft.chooseSlot(slot)}
      {...(about ? tip(about) : {})}
      {...suggestedIf(isSuggestedSlot(stage, slot))}
    >
      {children}
      {gain !== undefined && (
        <span class={`alea-gain ${gain > 0 ? "" : "none"}`} role="img" aria-label={t().gain(gain)}>
          {gain < 0 ? `−${-gain}` : `+${gain}`}
        </span>
      )}
    </button>
  );
}
