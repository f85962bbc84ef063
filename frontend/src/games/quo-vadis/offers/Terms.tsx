/** The terms of an offer, as phrases and as chips. */

import type { ComponentChildren } from "preact";
import { listOf } from "../../../i18n/format";
import { Icon } from "../../../ui/Icon";
import { TERM_ART } from "../art";
import type { OnStage, Stage } from "../state/stage";
import { amountIn, isForVotes } from "../state/terms";
import { t } from "../texts/offers/en.ftl";
import type { Term } from "../types";
import type { Offer } from "../types.gen";

type Names = Pick<Stage, "committeeName" | "pathName" | "who">;

export function phrase({ committeeName, pathName, who }: Names, term: Term): ComponentChildren {
  switch (term.type) {
    case "votes":
      return t("terms-votes", { n: term.count });
    case "pay":
      return t("terms-pay", { n: term.laurels });
    case "caesar_on":
      return t("terms-caesar_on", { path: pathName(term.space), will: term.will });
    case "entering":
      return t("terms-entering", { committee: committeeName(term.committee), will: term.will });
    case "advancing":
      return t("terms-advancing", { path: pathName(term.path), will: term.will });
    case "no_support":
      return t("terms-no_support", { who: who(term.seat) });
    case "word":
      return t("terms-word", { text: <bdi translate>{term.text}</bdi> });
    default:
      return t(`terms-${term.type}`);
  }
}

export function phrases(names: Names, terms: Term[]): ComponentChildren {
  return terms.length > 0 ? listOf(terms.map((term) => phrase(names, term))) : t("nothing");
}

export function exchange(names: Names, { give, take }: Pick<Offer, "give" | "take">): ComponentChildren {
  return t("exchange", { give: phrases(names, give), given: give.length, take: phrases(names, take) });
}

/** The payer's worst case, where it is more than the sum that the terms already show. */
export function overpaying(paying: Term[], worstCase: number | null | undefined): string | null {
  const agreed = amountIn(paying, "pay");
  return worstCase && worstCase > agreed ? t("worstCase", { n: worstCase }) : null;
}

/** Says when a deal of this turn takes effect. */
export function dealStatus({ game, mover }: Stage, deal: Offer): string {
  if (!game.value.talks.motion || !isForVotes(deal)) return t("dealInForce");
  if (![deal.author, deal.to].includes(mover.value ?? -1)) return t("dealIfUsed");
  return game.value.bound ? t("dealDue") : t("dealIfCarried");
}

export function Chip({ type, children }: { type: Term["type"]; children: ComponentChildren }) {
  return (
    <span class="qv-term" data-term={type}>
      <Icon art={TERM_ART[type]} />
      {children}
    </span>
  );
}

/** Who gives what. */
export function Terms({ stage, offer, id }: OnStage & { offer: Omit<Offer, "id">; id?: string }) {
  const sides = [
    { seat: offer.author, terms: offer.give },
    { seat: offer.to, terms: offer.take },
  ];
  return (
    <dl id={id} class="qv-terms">
      {sides.map(({ seat, terms }) => (
        <div key={seat}>
          <dt>{seat === stage.me.value ? t("youGive") : t("gives", { who: stage.who(seat) })}</dt>
          <dd>
            {terms.length === 0 && <span class="hint">{t("nothing")}</span>}
            {terms.map((term, index) => (
              <Chip key={index} type={term.type}>
                {phrase(stage, term)}
              </Chip>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
