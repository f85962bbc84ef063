/** The cards between the board and the chat, the most urgent first. */

import cross from "icon:lucide/x";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { restingOn } from "../../../ui/keyboard/focus";
import { t as ui } from "../../../ui/texts/en.ftl";
import { ART } from "../art";
import { describe } from "../descriptions/log";
import { Choices } from "../moves/Choices";
import { CARD_LIST } from "../moves/keyboard-focus";
import { Composer } from "../offers/Composer";
import { MotionCard } from "../offers/MotionCard";
import { DealCard, OfferCard, SuggestedOffer } from "../offers/OfferCard";
import { Promises } from "../offers/Promises";
import { UnsentOffer } from "../offers/UnsentOffer";
import type { OnStage } from "../state/stage";
import { t as offerTexts } from "../texts/offers/en.ftl";
import { t } from "../texts/table/en.ftl";
import type { Offer } from "../types.gen";
import "./cards.css";

export function CardList({ stage }: OnStage) {
  const { game, draft, received, me } = stage;
  const { talks, idle_laps_left: lapsLeft } = game.value;
  const quiet = stage.mover.value !== null && !draft.committee.value && !talks.motion && !talks.offers.length;
  const box = useRef<HTMLElement>(null);
  const carried = draft.carried.value.length > 0;
  const pressing = [
    stage.offerDrafts.open.value?.origin,
    draft.committee.value,
    received.value.at(-1)?.id,
    talks.motion?.id,
    carried,
  ];
  const motion = talks.motion && (
    <MotionCard key={`motion ${talks.motion.id}`} stage={stage} motion={talks.motion} />
  );
  const card = (offer: Offer) => <OfferCard key={offer.id} stage={stage} offer={offer} />;
  const toMe = received.value.map(card);
  useEffect(() => box.current?.scrollTo({ top: 0 }), pressing);
  return (
    <section
      ref={box}
      id={CARD_LIST}
      class="qv-cards"
      data-all={stage.showsAllCards.value || undefined}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also when it holds no control
      tabIndex={0}
      aria-label={offerTexts("cards")}
      {...restingOn(CARD_LIST)}
    >
      <Composer stage={stage} />
      {draft.committee.value && <Choices stage={stage} committee={draft.committee.value} />}
      <SuggestedOffer stage={stage} />
      {carried ? [motion, ...toMe] : [...toMe, motion]}
      {talks.offers.filter(({ to }) => to !== me.value).map(card)}
      {[...(talks.motion?.deals ?? []), ...talks.deals].map((deal) => (
        <DealCard key={deal.id} stage={stage} deal={deal} />
      ))}
      {stage.offerDrafts.unsent.value.map((offerDraft) => (
        <UnsentOffer key={offerDraft.origin} stage={stage} offerDraft={offerDraft} />
      ))}
      {lapsLeft !== null && (
        <p class="warning" data-active>
          <Icon art={ART.idle} /> {t("idle", { laps: lapsLeft })}
        </p>
      )}
      <News stage={stage} />
      <Promises stage={stage} />
      {quiet && !stage.play.past && <Primer />}
    </section>
  );
}

function News({ stage }: OnStage) {
  const line = stage.news.value && describe(stage, stage.news.value);
  if (!line) return null;
  return (
    <div class="qv-card qv-news" data-active>
      <div>{line.text}</div>
      <Button tone="quiet" icon={cross} label={ui("close")} onClick={() => (stage.news.value = null)} />
    </div>
  );
}

function Primer() {
  return (
    <section class="qv-card qv-primer" data-primer>
      <strong>{t("primerAim")}</strong>
      <h2>{t("primerTitle")}</h2>
      {(["senator", "advance", "caesar"] as const).map((action) => (
        <p key={action}>
          <Icon art={ART[action]} size="1.5em" />
          {t(`primer-${action}`)}
        </p>
      ))}
    </section>
  );
}
