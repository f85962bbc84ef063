/** The cards of an open offer, a suggested offer and an agreed deal. */

import { useId } from "preact/hooks";
import { isActivePlayer } from "../../../table/resignation";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { meaning } from "../../../ui/taps/meaning";
import { ART } from "../art";
import { hidden } from "../labels/hidden";
import type { OnStage } from "../state/stage";
import { isForVotes } from "../state/terms";
import { t } from "../texts/offers/en.ftl";
import type { Offer } from "../types.gen";
import { OwedVote } from "./Promises";
import { dealStatus, exchange, overpaying, Terms } from "./Terms";
import { UsualDeals } from "./UsualDeals";

export function OfferCard({ stage, offer }: OnStage & { offer: Offer }) {
  const { play, own, me, mover, seats, offerDrafts, who } = stage;
  const countering = stage.countering.value === offer.id;
  const [title, terms] = [useId(), useId()];
  const received = offer.to === me.value;
  const worstCase = own.value?.worst_cases[offer.id];
  const counter = { to: offer.author, give: offer.take, take: offer.give, replaces: offer.id };
  const hasUsualCounters = own.value?.ready.some((ready) => ready.offer.replaces === offer.id);
  const advised = play.suggested.value;
  const suggested = advised && "offer" in advised && advised.offer === offer.id ? advised.type : null;
  const answering = (type: "accept" | "decline" | "withdraw") => ({
    onClick: () => play.act({ type, offer: offer.id }),
    ...suggestedIf(suggested === type),
  });

  const labelArgs = { hidden, who: who(received ? offer.author : offer.to) };
  const binding = received && me.value === mover.value && isForVotes(offer) && t("bindsYou");
  const asksOnlyForVotes = offer.take.length === 1 && offer.take[0]?.type === "votes";
  const overpayment = overpaying(received ? offer.take : offer.give, worstCase);
  const details = [exchange(stage, counter), " ", overpayment, " ", binding];

  function toggleCounter() {
    if (hasUsualCounters) stage.countering.value = countering ? null : offer.id;
    else offerDrafts.write(`offer ${offer.id}`, counter);
  }

  return (
    <article
      class="qv-card qv-offer"
      data-guide="offer"
      data-colour={seats.value[offer.author]?.colour}
      data-offer={offer.id}
      tabIndex={-1}
      aria-labelledby={title}
      aria-describedby={terms}
      data-pressing={received || undefined}
      data-active={received || offer.author === me.value || undefined}
      {...suggestedIf(play.past && suggested !== null)}
    >
      <h2 id={title}>
        <Icon art={ART.offer} />{" "}
        {offer.author === me.value ? t("yourOffer") : t("offerFrom", { who: who(offer.author) })}
      </h2>
      <Terms id={terms} stage={stage} offer={offer} />
      {worstCase === null && <p class="problem">{t("cannotPay")}</p>}
      {received && asksOnlyForVotes && offer.author === mover.value && <OwedVote stage={stage} />}
      {(binding || overpayment) && (
        <p class="hint">
          {overpayment} {binding}
        </p>
      )}
      {!play.past && isActivePlayer(play.state.value) && (received || offer.author === me.value) && (
        <fieldset class="qv-answers" disabled={play.pending.value !== null}>
          {received && (
            <>
              <Button tone="primary" disabled={worstCase === null} {...answering("accept")}>
                {t("accept", { ...labelArgs, details })}
              </Button>
              <Button aria-expanded={hasUsualCounters ? countering : undefined} onClick={toggleCounter}>
                {t("counter", labelArgs)}
              </Button>
              <Button {...answering("decline")}>{t("decline", labelArgs)}</Button>
            </>
          )}
          {offer.author === me.value && (
            <>
              <Button
                onClick={() => offerDrafts.write(`offer ${offer.id}`, { ...offer, replaces: offer.id })}
              >
                {t("revise", labelArgs)}
              </Button>
              <Button {...answering("withdraw")}>{t("withdraw", labelArgs)}</Button>
            </>
          )}
        </fieldset>
      )}
      {countering && hasUsualCounters && (
        <UsualDeals stage={stage} partner={offer.author} title={t("yourCounter")} start={counter} />
      )}
    </article>
  );
}

export function SuggestedOffer({ stage }: OnStage) {
  const { play } = stage;
  const [offer, author] = [play.suggested.value, stage.me.value];
  if (offer?.type !== "make_offer" || author === null) return null;
  return (
    <article class="qv-card qv-offer" data-active {...suggestedIf(true)} {...meaning(offer)}>
      <h2>
        <Icon art={ART.offer} /> {t("suggestedOffer")}
      </h2>
      <Terms stage={stage} offer={{ ...offer, author }} />
      {!play.past && (
        <fieldset class="qv-answers" disabled={play.pending.value !== null}>
          <Button tone="primary" onClick={() => play.act(offer)}>
            {t("sendSuggested")}
          </Button>
        </fieldset>
      )}
    </article>
  );
}

export function DealCard({ stage, deal }: OnStage & { deal: Offer }) {
  return (
    <article class="qv-card qv-deal">
      <h2>
        <Icon art={ART.deal} /> {dealStatus(stage, deal)}
      </h2>
      <Terms stage={stage} offer={deal} />
    </article>
  );
}
