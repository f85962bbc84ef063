import cross from "icon:lucide/x";
import { Button } from "../../ui/Button";
import { t as ui } from "../../ui/texts";
import { CityToken, Token } from "./pieces";
import type { OnStage, Stage } from "./stage";
import { t } from "./texts";

/** A place in one sentence, for its tip and for screen readers. */
export function describeSite(stage: Stage, id: string): string {
  return `${stage.atlas.site(id).name}: ${[facts(stage, id), status(stage, id)].filter(Boolean).join(". ")}`;
}

function facts({ atlas, components, game }: Stage, id: string): string {
  const city = atlas.city(id);
  const treasure = game.value.treasures[id];
  if (!city || !treasure) return "";
  return t().cityFacts(components.regions[city.region] ?? "", city.value, t().treasures[treasure]);
}

function status({ atlas, draft, ledger, play, seats }: Stage, id: string): string {
  if (id === atlas.rome.id) return t().aboutRome;
  const owner = seats.value[ledger.value.cityOwners.get(id) ?? -1];
  if (owner) return t().claimedBy(owner.name);
  if (draft.reachable.value.has(id)) return t().withinReach;
  if (draft.choice.value) return t().refusals.choose_way_first;
  const { you, table } = play.state.value;
  const obstacle = you.private?.prospects?.out_of_reach[id];
  if (obstacle?.type === "not_adjacent") return t().notAdjacent;
  if (obstacle)
    return t().tooFewRoads(obstacle.needed, ledger.value.holdings[you.seat ?? -1]?.roadsLeft ?? 0);
  return you.seat !== null && table.status === "playing" && !play.past ? t().notYourTurn : t().unclaimed;
}

export function SiteHeading({ stage, id }: OnStage & { id: string }) {
  const city = stage.atlas.city(id);
  const treasure = stage.game.value.treasures[id];
  return (
    <h3>
      {stage.atlas.site(id).name}
      {city && <CityToken city={city} />}
      {treasure && <Token treasure={treasure} />}
    </h3>
  );
}

/** A place that was tapped but cannot be built to, and why. */
export function SiteCard({ stage, id }: OnStage & { id: string }) {
  return (
    <div class="ce-card panel">
      <SiteHeading stage={stage} id={id} />
      <Button class="ce-close" tone="quiet" icon={cross} label={ui().close} onClick={stage.draft.clear} />
      <p class="hint">{facts(stage, id)}</p>
      <p>{status(stage, id)}</p>
    </div>
  );
}
