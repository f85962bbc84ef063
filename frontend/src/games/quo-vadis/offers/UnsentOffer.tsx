import { useId } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import { hidden } from "../labels/hidden";
import type { Sketch } from "../state/offer-drafts";
import type { OnStage } from "../state/stage";
import { t } from "../texts/offers/en.ftl";
import { phrases, Terms } from "./Terms";

/** An offer that was being written when its composer was closed. */
export function UnsentOffer({ stage, sketch }: OnStage & { sketch: Sketch }) {
  const { sketches, me, who } = stage;
  const title = useId();
  if (me.value === null || stage.play.state.value.result) return null;
  const labelArgs = { hidden, who: who(sketch.to) };
  const { lapsed } = sketch;
  return (
    <article class="qv-card qv-unsent" aria-labelledby={title}>
      <h2 id={title}>
        <Icon art={ART.offer} /> {t("unsent")}
      </h2>
      <Terms stage={stage} offer={{ ...sketch, author: me.value }} />
      {lapsed.length > 0 && (
        <p class="hint">{t("lapsed", { terms: phrases(stage, lapsed), many: lapsed.length })}</p>
      )}
      <div class="qv-answers">
        <Button onClick={() => sketches.write(sketch.origin, sketch)}>{t("resume", labelArgs)}</Button>
        <Button onClick={() => sketches.discard(sketch.origin)}>{t("discard", labelArgs)}</Button>
      </div>
    </article>
  );
}
