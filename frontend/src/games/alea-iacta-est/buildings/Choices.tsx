import type { ComponentChildren } from "preact";
import { figure } from "../../../i18n/format";
import { place } from "../../../table/animation/cues";
import { tip } from "../../../ui/feedback/Tip";
import { useArrowKeys } from "../../../ui/keyboard/arrows";
import { Rank } from "../../../ui/pieces/Rank";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { CHOOSING_AT, isSuggestedSlot, type OnStage, rankOfSlot } from "../stage";
import { t } from "../texts/en.ftl";
import { nameTake } from "../wording/moves";
import "./offer.css";

/** A tile has its words in a tip, as `about`. A card has its `effect` on its face. */
export type Prize = { piece: ComponentChildren; about?: string; effect?: string };

/** The prizes that this viewer may take, by slot, with what each would add to their score. */
export function Choices({
  stage,
  prizes,
  class: layout,
}: OnStage & { prizes: (Prize | null)[]; class: string }) {
  const { draft, play } = stage;
  const takes = draft.takes.value;
  const keys = useArrowKeys(
    takes.map(({ slot }) => slot),
    t("onOffer"),
  );
  return (
    <div class={layout} {...keys.row}>
      {prizes.map((prize, slot) => {
        if (!prize) return <span key={slot} class="alea-vacant" />;
        const take = takes.find((each) => each.slot === slot);
        const gain = take ? draft.gainOf(take) : null;
        const name = take && [nameTake(take, gain, play.state.value), prize.effect ?? []].flat().join(" ");
        return (
          <button
            key={slot}
            type="button"
            class="alea-choice"
            disabled={!take}
            aria-pressed={draft.slot.value === slot}
            onClick={() => draft.chooseSlot(slot)}
            {...keys.member(slot)}
            {...(prize.about ? tip(prize.about) : {})}
            {...suggestedIf(isSuggestedSlot(stage, slot))}
          >
            <span class="alea-choice-piece" {...place(`choice/${slot}`)} aria-hidden={name !== undefined}>
              {prize.piece}
            </span>
            <span class="visually-hidden">{name}</span>
            <Rank n={rankOfSlot(stage, CHOOSING_AT[stage.game.value.phase.type], slot)} />
            {gain !== null && (
              <span class={`alea-gain ${gain > 0 ? "" : "none"}`} aria-hidden="true">
                {gain < 0 ? figure(gain) : `+${gain}`}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
