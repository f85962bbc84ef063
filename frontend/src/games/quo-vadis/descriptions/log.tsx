/** Turns each event into a line of the log. */

import type { LogLine } from "../../../table/game";
import { ART, STANDING_ART } from "../art";
import { phrase, phrases } from "../offers/Terms";
import { Token, Tokens } from "../pieces/pieces";
import type { Stage } from "../state/stage";
import { worth } from "../state/view";
import { t } from "../texts/log/en.ftl";
import type { Advanced, GameEvent, OfferClosed, Reckoned } from "../types.gen";

export function describe(stage: Stage, event: GameEvent): LogLine | null {
  const { who, layout } = stage;
  const committeeName = (id: string) => <b>{stage.committeeName(id)}</b>;
  switch (event.type) {
    case "opened": {
      const starter = { who: who(event.seat) };
      const text = event.game > 1 ? t("opens", { ...starter, game: event.game }) : t("starts", starter);
      return { icon: ART.senate, text };
    }
    case "entered":
      return {
        icon: ART.senator,
        text: t("enters", { who: who(event.seat), committee: committeeName(event.committee) }),
      };
    case "recalled":
      return {
        icon: ART.senator,
        text: t("recalls", { who: who(event.seat), committee: committeeName(event.committee) }),
      };
    case "advanced":
      return advanced(stage, event);
    case "caesar_moved":
      return {
        icon: ART.caesar,
        text: t("movesCaesar", { who: who(event.seat), path: <b>{stage.pathName(event.space)}</b> }),
      };
    case "motion_named": {
      const { start, end } = layout.path(event.path);
      return {
        icon: ART.motion,
        text: t("asks", { who: who(event.seat), from: committeeName(start), to: committeeName(end) }),
      };
    }
    case "motion_declined":
      return { icon: ART.no, text: t("refuses", { who: who(event.seat) }) };
    case "motion_dropped":
      return { icon: ART.motion, text: t("drops", { who: who(event.seat) }) };
    case "offered": {
      const { author, to, give, take } = event.offer;
      const terms = {
        who: who(author),
        to: who(to),
        give: phrases(stage, give),
        given: give.length,
        take: phrases(stage, take),
      };
      return { icon: ART.offer, text: t(event.counter ? "counters" : "offers", terms) };
    }
    case "offer_closed":
      return closed(stage, event);
    case "paid":
      return {
        icon: ART.laurels,
        text: t("pays", { who: who(event.payer), to: who(event.payee), n: event.laurels }),
      };
    case "tokens_moved": {
      const [given, change] = [tokens(event.given), tokens(event.change)];
      const text = t("tokens", { who: who(event.payer), given, change, returned: event.change.length });
      return { icon: ART.purse, text };
    }
    case "promised": {
      const { by, to, pledge, standing } = event.promise;
      const text = t(`promise-${standing}`, { who: who(by), to: who(to), what: phrase(stage, pledge) });
      return { icon: STANDING_ART[standing], text };
    }
    case "laurels_shown": {
      const rows = event.purses.map((purse, seat) => (
        <span key={seat} class="qv-tally">
          {" "}
          {t("shows", { who: who(seat), sum: worth(purse), tokens: tokens(purse), n: purse.length })}
        </span>
      ));
      return { icon: ART.laurels, text: [t("shown"), rows] };
    }
    case "idle_warning":
      return { icon: ART.idle, text: t("idle", { laps: event.laps_left }) };
    case "reckoned":
      return reckoned(stage, event);
  }
}

function tokens(values: number[]) {
  return values.length > 0 && <Tokens values={values} />;
}

function advanced({ who, committeeName, layout, components }: Stage, event: Advanced): LogLine {
  const { from, to } = layout.path(event.path);
  const prize = event.laurel && <Token {...event.laurel} />;
  const votes = [...new Set(event.voters)].map((voter) => {
    const rewards = event.rewarded.filter((seat) => seat === voter).map(() => components.rewards.value);
    return [" ", t("votedFor", { who: who(voter), rewards: tokens(rewards), n: rewards.length })];
  });
  const move = { who: who(event.seat), from: committeeName(from.id), to: <b>{committeeName(to.id)}</b> };
  const text = event.by_caesar ? t("passesCaesar", move) : t("advances", { ...move, prize, wins: !!prize });
  return { icon: to.senate ? ART.senate : ART.advance, text: [text, votes] };
}

function closed({ who }: Stage, { author, to, fate }: OfferClosed): LogLine | null {
  if (fate === "accepted")
    return { icon: ART.deal, text: t("accepts", { who: who(to), author: who(author) }) };
  if (fate === "declined")
    return { icon: ART.no, text: t("declines", { who: who(to), author: who(author) }) };
  if (fate === "withdrawn") return { icon: ART.offer, text: t("withdraws", { who: who(author) }) };
  if (fate === "overtaken") return { icon: ART.offer, text: t("overtaken", { who: who(author) }) };
  return null;
}

function reckoned({ who }: Stage, { reckoning }: Reckoned): LogLine {
  const rows = reckoning.laurels.map((laurels, seat) => (
    <span key={seat} class="qv-tally">
      {" "}
      {t(reckoning.banked[seat] === laurels ? "banks" : "forfeits", { who: who(seat), n: laurels })}
    </span>
  ));
  return { icon: ART.senate, text: [reckoning.filled ? t("senateFull") : t("stalled"), rows] };
}
