import { useId } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import type { Sketch } from "../sketches";
import type { OnStage } from "../stage";
import { t } from "../texts/talk";
import { phrases, Terms } from "./Terms";

/** An offer that was being written when its composer was closed. */
export function UnsentOffer({ stage, sketch }: OnStage & { sketch: Sketch }) {
  const { sketches, me, who } = stage;
  const title = useId();
  if (me.value === null || stage.play.state.value.result) return null;
  const which = <span class="visually-hidden"> {t().of.offerTo(who(sketch.to))}</span>;
  return (
    <article class="qv-card qv-unsent" aria-labelledby={title}>
      <h2 id={title}>
        <Icon art={ART.offer} /> {t().unsent}
      </h2>
      <Terms stage={stage} offer={{ ...sketch, author: me.value }} />
      {sketch.lapsed.length > 0 && <p class="hint">{t().lapsed(phrases(stage, sketch.lapsed))}</p>}
      <div class="qv-answers">
        <Button onClick={() => sketches.write(sketch.origin, sketch)}>
          {t().resume}
          {which}
        </Button>
        <Button onClick={() => sketches.discard(sketch.origin)}>
          {t().discard}
          {which}
        </Button>
      </div>
    </article>
  );
}
