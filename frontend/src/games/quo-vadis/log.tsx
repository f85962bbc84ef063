import type { LogLine } from "../../table/game";
import { ART, STANDING_ART } from "./art";
import { phrase, phrases } from "./desk/Terms";
import { Token, Tokens } from "./pieces";
import { type Stage, worth } from "./stage";
import { t } from "./texts/log";
import type { Advanced, GameEvent, OfferClosed, Reckoned } from "./types.gen";

export function describe(stage: Stage, event: GameEvent): LogLine | null {
  const { who, plan } = stage;
  const hall = (id: string) => <b>{stage.hall(id)}</b>;
  switch (event.type) {
    case "opened":
      return { icon: ART.senate, text: t().opens(who(event.seat), event.game) };
    case "entered":
      return { icon: ART.senator, text: t().enters(who(event.seat), hall(event.committee)) };
    case "recalled":
      return { icon: ART.senator, text: t().recalls(who(event.seat), hall(event.committee)) };
    case "advanced":
      return advanced(stage, event);
    case "caesar_moved":
      return { icon: ART.caesar, text: t().movesCaesar(who(event.seat), <b>{stage.route(event.space)}</b>) };
    case "motion_named": {
      const { start, end } = plan.road(event.path);
      return { icon: ART.motion, text: t().asks(who(event.seat), hall(start), hall(end)) };
    }
    case "motion_declined":
      return { icon: ART.no, text: t().refuses(who(event.seat)) };
    case "motion_dropped":
      return { icon: ART.motion, text: t().drops(who(event.seat)) };
    case "offered": {
      const { author, to, give, take } = event.offer;
      const sentence = event.counter ? t().counters : t().offers;
      return {
        icon: ART.offer,
        text: sentence(who(author), who(to), phrases(stage, give), phrases(stage, take)),
      };
    }
    case "offer_closed":
      return closed(stage, event);
    case "paid":
      return { icon: ART.laurels, text: t().pays(who(event.payer), who(event.payee), event.laurels) };
    case "tokens_moved":
      return {
        icon: ART.purse,
        text: t().tokens(who(event.payer), tokens(event.given), tokens(event.change)),
      };
    case "promised": {
      const { by, to, pledge, standing } = event.promise;
      const what = phrase(stage, pledge);
      return { icon: STANDING_ART[standing], text: t().promise[standing](who(by), who(to), what) };
    }
    case "laurels_shown": {
      const rows = event.purses.map((purse, seat) => (
        <span key={seat} class="qv-tally">
          {" "}
          {t().shows(who(seat), worth(purse), tokens(purse))}
        </span>
      ));
      return { icon: ART.laurels, text: [t().shown, rows] };
    }
    case "idle_warning":
      return { icon: ART.idle, text: t().idle(event.laps_left) };
    case "reckoned":
      return reckoned(stage, event);
  }
}

function tokens(values: number[]) {
  return values.length > 0 && <Tokens values={values} />;
}

function advanced({ who, hall, plan, components }: Stage, event: Advanced): LogLine {
  const { from, to } = plan.road(event.path);
  const prize = event.laurel && <Token {...event.laurel} />;
  const votes = [...new Set(event.voters)].map((voter) => {
    const rewards = event.rewarded.filter((seat) => seat === voter).map(() => components.rewards.value);
    return [" ", t().votedFor(who(voter), tokens(rewards))];
  });
  return {
    icon: to.senate ? ART.senate : ART.advance,
    text: [t().advances(who(event.seat), hall(from.id), <b>{hall(to.id)}</b>, event.by_caesar, prize), votes],
  };
}

function closed({ who }: Stage, { author, to, fate }: OfferClosed): LogLine | null {
  if (fate === "accepted") return { icon: ART.deal, text: t().accepts(who(to), who(author)) };
  if (fate === "declined") return { icon: ART.no, text: t().declines(who(to), who(author)) };
  if (fate === "withdrawn") return { icon: ART.offer, text: t().withdraws(who(author)) };
  if (fate === "overtaken") return { icon: ART.offer, text: t().overtaken(who(author)) };
  return null;
}

function reckoned({ who }: Stage, { reckoning }: Reckoned): LogLine {
  const rows = reckoning.laurels.map((laurels, seat) => (
    <span key={seat} class="qv-tally">
      {" "}
      {who(seat)} {t().banks(laurels, reckoning.banked[seat] === laurels)}
    </span>
  ));
  return { icon: ART.senate, text: [reckoning.filled ? t().senateFull : t().stalled, rows] };
}
