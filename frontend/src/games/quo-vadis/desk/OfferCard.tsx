import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import { isForVotes, type OnStage } from "../stage";
import { t } from "../texts/talk";
import type { Offer } from "../types.gen";
import { Overpayment, Terms } from "./Terms";
import { UsualDeals } from "./UsualDeals";

export function OfferCard({ stage, offer }: OnStage & { offer: Offer }) {
  const { play, own, me, seats, sketch, who } = stage;
  const countering = useSignal(false);
  const received = offer.to === me.value;
  const worstCase = own.value?.worst_cases[offer.id];
  const counter = { to: offer.author, give: offer.take, take: offer.give, replaces: offer.id };
  const hasUsualCounters = own.value?.ready.some((ready) => ready.offer.replaces === offer.id);
  const answer = (type: "accept" | "decline" | "withdraw") => () => play.act({ type, offer: offer.id });

  function toggleCounter() {
    if (hasUsualCounters) countering.value = !countering.value;
    else sketch.value = counter;
  }

  return (
    <article
      class="qv-card qv-offer"
      data-colour={seats.value[offer.author]?.colour}
      data-pressing={received || undefined}
    >
      <h2>
        <Icon art={ART.offer} />{" "}
        {offer.author === me.value ? t().yourOffer : t().offerFrom(who(offer.author))}
      </h2>
      <Terms stage={stage} offer={offer} />
      {worstCase === null && <p class="problem">{t().cannotPay}</p>}
      <Overpayment paying={received ? offer.take : offer.give} worstCase={worstCase} />
      {!play.past && (
        <fieldset class="qv-answers" disabled={play.pending.value !== null}>
          {received && (
            <>
              <Button tone="primary" disabled={worstCase === null} onClick={answer("accept")}>
                {t().accept}
              </Button>
              <Button aria-expanded={countering.value} onClick={toggleCounter}>
                {t().counter}
              </Button>
              <Button onClick={answer("decline")}>{t().decline}</Button>
            </>
          )}
          {offer.author === me.value && (
            <>
              <Button onClick={() => (sketch.value = { ...offer, replaces: offer.id })}>{t().revise}</Button>
              <Button onClick={answer("withdraw")}>{t().withdraw}</Button>
            </>
          )}
        </fieldset>
      )}
      {countering.value && hasUsualCounters && (
        <UsualDeals stage={stage} partner={offer.author} title={t().yourCounter} start={counter} />
      )}
    </article>
  );
}

export function DealCard({ stage, deal }: OnStage & { deal: Offer }) {
  const pending = isForVotes(deal) && stage.game.value.talks.motion;
  return (
    <article class="qv-card qv-deal">
      <h2>
        <Icon art={ART.deal} /> {pending ? t().dealIfMoved : t().dealInForce}
      </h2>
      <Terms stage={stage} offer={deal} />
    </article>
  );
}
