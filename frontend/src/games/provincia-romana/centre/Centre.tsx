/** The middle of the table: the piles, and whatever the phase puts beside them. */

import { suggestedIf } from "../../../ui/pieces/Suggested";
import { Muster } from "../fight/TokenChoice";
import { wordAction } from "../moves/action-words";
import type { OnStage } from "../state/stage";
import { Offers } from "./CardChoice";
import { Bench } from "./ChosenCard";
import { Deal } from "./DealtCards";
import { Market } from "./Market";
import { Piles } from "./Piles";
import { Lately } from "./RecentCards";
import "./centre.css";

export function Centre({ stage }: OnStage) {
  return (
    <div class="pr-centre">
      <Piles stage={stage} />
      <div class="pr-forum" data-guide="forum">
        <Forum stage={stage} />
      </div>
    </div>
  );
}

function Forum({ stage }: OnStage) {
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
  if (phase.type === "picking") return <Deal stage={stage} deal={phase} />;
  if (phase.type === "arming") return <Muster stage={stage} />;
  if (actions.length > 0 && (phase.type === "threatened" || phase.type === "activating"))
    return <Offers stage={stage} actions={actions} />;
  if (actions.length === 0 || phase.type !== "playing") return <Lately stage={stage} />;
  const card = stage.choice.chosen.value?.card;
  return (
    <>
      <Market stage={stage} />
      {card ? <Bench stage={stage} card={card} /> : <Lately stage={stage} />}
    </>
  );
}
