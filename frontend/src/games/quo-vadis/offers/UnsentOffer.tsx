/** The card of an offer that was being written when its composer was closed. */

import { useId } from "preact/hooks";
import { isActivePlayer } from "../../../table/resignation";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import { hidden } from "../labels/hidden";
import type { OfferDraft } from "../state/offer-drafts";
import type { OnStage } from "../state/stage";
import { t } from "../texts/offers/en.ftl";
import { phrases, Terms } from "./Terms";

export function UnsentOffer({ stage, offerDraft }: OnStage & { offerDraft: OfferDraft }) {
  const { offerDrafts, me, who } = stage;
  const title = useId();
  const state = stage.play.state.value;
  if (me.value === null || !isActivePlayer(state) || state.result) return null;
  const labelArgs = { hidden, who: who(offerDraft.to) };
  const { lapsed } = offerDraft;
  return (
    <article class="qv-card qv-unsent" data-active aria-labelledby={title}>
      <h2 id={title}>
        <Icon art={ART.offer} /> {t("unsent")}
      </h2>
      <Terms stage={stage} offer={{ ...offerDraft, author: me.value }} />
      {lapsed.length > 0 && (
        <p class="hint">{t("lapsed", { terms: phrases(stage, lapsed), many: lapsed.length })}</p>
      )}
      <div class="qv-answers">
        <Button onClick={() => offerDrafts.write(offerDraft.origin, offerDraft)}>
          {t("resume", labelArgs)}
        </Button>
        <Button onClick={() => offerDrafts.discard(offerDraft.origin)}>{t("discard", labelArgs)}</Button>
      </div>
    </article>
  );
}
