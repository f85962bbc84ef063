import cross from "icon:lucide/x";
import { Button } from "../../../ui/controls/Button";
import { t as ui } from "../../../ui/texts/en.ftl";
import { CityToken, Token } from "../pieces/pieces";
import type { OnStage } from "../stage";
import { siteFacts, siteStatus } from "../wording/sentences";

export function SiteHeading({ stage, id }: OnStage & { id: string }) {
  const city = stage.layout.city(id);
  const treasure = stage.game.value.treasures[id];
  return (
    <h3>
      <bdi>{stage.layout.site(id).name}</bdi>
      {city && <CityToken city={city} />}
      {city && treasure && <Token treasure={treasure} />}
    </h3>
  );
}

/** A place that was tapped but cannot be built to, and why. */
export function SiteCard({ stage, id }: OnStage & { id: string }) {
  const facts = siteFacts(stage, id);
  return (
    <div class="ce-card panel">
      <SiteHeading stage={stage} id={id} />
      <Button class="ce-close" tone="quiet" icon={cross} label={ui("close")} onClick={stage.draft.clear} />
      {facts && <p class="hint">{facts}</p>}
      <p>{siteStatus(stage, id)}</p>
    </div>
  );
}
