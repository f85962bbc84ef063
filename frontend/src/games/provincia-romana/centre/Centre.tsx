/** The middle of the table: the piles, and whatever the phase puts beside them. */

import { place } from "../../../table/animation/cues";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { TokenChoice } from "../fight/TokenChoice";
import { wordAction } from "../moves/action-words";
import type { OnStage } from "../state/stage";
import { CardChoice } from "./CardChoice";
import { ChosenCard } from "./ChosenCard";
import { DealtCards } from "./DealtCards";
import { Market } from "./Market";
import { Piles } from "./Piles";
import { RecentCards } from "./RecentCards";
import "./centre.css";

export function Centre({ stage }: OnStage) {
  return (
    <div class="pr-centre" {...place("centre")}>
      <Piles stage={stage} />
      <div class="pr-phase-area" data-guide="phase-area">
        <PhaseArea stage={stage} />
      </div>
    </div>
  );
}

function PhaseArea({ stage }: OnStage) {
  const { phase } = stage.game.value;
  const [listed, advised] = [stage.choice.actions.value, stage.play.suggested.value];
  // A replay lists no actions, but lays out the pieces of the one that it suggests.
  const actions = listed.length === 0 && advised ? [advised] : listed;
  if (stage.play.past && advised?.type === "end_turn")
    return (
      <span class="button" {...suggestedIf(true)}>
        {wordAction(advised, stage.play.state.value)}
      </span>
    );
  if (phase.type === "picking") return <DealtCards stage={stage} deal={phase} />;
  if (phase.type === "arming") return <TokenChoice stage={stage} />;
  if (actions.length > 0 && (phase.type === "threatened" || phase.type === "activating"))
    return <CardChoice stage={stage} actions={actions} />;
  if (actions.length === 0 || phase.type !== "playing") return <RecentCards stage={stage} />;
  const card = stage.choice.chosen.value?.card;
  return (
    <>
      <Market stage={stage} />
      {card ? <ChosenCard stage={stage} card={card} /> : <RecentCards stage={stage} />}
    </>
  );
}
