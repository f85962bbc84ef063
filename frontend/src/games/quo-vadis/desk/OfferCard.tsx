import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { suggestedIf } from "../../../ui/Suggested";
import { ART } from "../art";
import { isForVotes, type OnStage } from "../stage";
import { t } from "../texts/talk";
import type { Offer } from "../types.gen";
import { exchange, Overpayment, Terms } from "./Terms";
import { UsualDeals } from "./UsualDeals";

export function OfferCard({ stage, offer }: OnStage & { offer: Offer }) {
  const { play, game, own, me, seats, sketch, who } = stage;
  const countering = useSignal(false);
  const [title, terms] = [useId(), useId()];
  const received = offer.to === me.value;
  const worstCase = own.value?.worst_cases[offer.id];
  const { turn } = game.value.talks;
  const counter = { turn, to: offer.author, give: offer.take, take: offer.give, replaces: offer.id };
  const hasUsualCounters = own.value?.ready.some((ready) => ready.offer.replaces === offer.id);
  const advised = play.suggested.value;
  const suggested = advised && "offer" in advised && advised.offer === offer.id ? advised.type : null;
  const answering = (type: "accept" | "decline" | "withdraw") => ({
    once: true,
    onClick: () => play.act({ type, offer: offer.id }),
    ...suggestedIf(suggested === type),
  });

  const which = received ? t().of.offerFrom(who(offer.author)) : t().of.offerTo(who(offer.to));
  const named = (verb: string, more?: ComponentChildren) => [
    verb,
    <span key="rest" class="visually-hidden">
      {" "}
      {which} {more}
    </span>,
  ];
  const overpayment = <Overpayment paying={received ? offer.take : offer.give} worstCase={worstCase} />;

  function toggleCounter() {
    if (hasUsualCounters) countering.value = !countering.value;
    else sketch.value = counter;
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
      {...suggestedIf(play.past && suggested !== null)}
    >
      <h2 id={title}>
        <Icon art={ART.offer} />{" "}
        {offer.author === me.value ? t().yourOffer : t().offerFrom(who(offer.author))}
      </h2>
      <Terms id={terms} stage={stage} offer={offer} />
      {worstCase === null && <p class="problem">{t().cannotPay}</p>}
      {overpayment}
      {!play.past && (received || offer.author === me.value) && (
        <fieldset class="qv-answers" disabled={play.pending.value !== null}>
          {received && (
            <>
              <Button tone="primary" disabled={worstCase === null} {...answering("accept")}>
                {named(t().accept, [exchange(stage, counter), " ", overpayment])}
              </Button>
              <Button aria-expanded={hasUsualCounters ? countering.value : undefined} onClick={toggleCounter}>
                {named(t().counter)}
              </Button>
              <Button {...answering("decline")}>{named(t().decline)}</Button>
            </>
          )}
          {offer.author === me.value && (
            <>
              <Button onClick={() => (sketch.value = { ...offer, turn, replaces: offer.id })}>
                {named(t().revise)}
              </Button>
              <Button {...answering("withdraw")}>{named(t().withdraw)}</Button>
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

export function SuggestedOffer({ stage }: OnStage) {
  const { play } = stage;
  const [offer, author] = [play.suggested.value, stage.me.value];
  if (offer?.type !== "make_offer" || author === null) return null;
  return (
    <article class="qv-card qv-offer" {...suggestedIf(true)}>
      <h2>
        <Icon art={ART.offer} /> {t().suggestedOffer}
      </h2>
      <Terms stage={stage} offer={{ ...offer, author }} />
      {!play.past && (
        <fieldset class="qv-answers" disabled={play.pending.value !== null}>
          <Button tone="primary" once onClick={() => play.act(offer)}>
            {t().sendSuggested}
          </Button>
        </fieldset>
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
