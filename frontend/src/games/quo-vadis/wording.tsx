import type { ComponentChildren as Part } from "preact";
import { translated } from "../../i18n/language";
import type { PlayState } from "../../table/game";
import { SeatName } from "../../ui/pieces/Emblem";
import { phrases } from "./desk/Terms";
import { placesOn } from "./places";
import { layOut } from "./plan";
import { t as board } from "./texts/board";
import { t } from "./texts/table";
import { t as talk } from "./texts/talk";
import type { Types } from "./types";
import type { Action, Preview } from "./types.gen";

const says = translated({
  en: {
    enter: (hall: Part): Part => ["Enter a senator in ", hall],
    recall: (hall: Part): Part => ["Take a senator back from ", hall],
    advance: (from: Part, to: Part): Part => ["Advance from ", from, " to ", to],
    withDeals: (from: Part, to: Part): Part => ["Advance from ", from, " to ", to, " with the agreed votes"],
    name_motion: (from: Part, to: Part): Part => ["Ask for votes to go from ", from, " to ", to],
    move_caesar: (route: Part): Part => ["Move Caesar onto ", route],
    leave_caesar: "Leave Caesar where he is",
    drop_motion: "Drop the motion",
    decline_motion: "Vote no",
    make_offer: (who: Part, give: Part, take: Part) => ["Offer ", who, " ", give, " for ", take],
    accept: (who: Part) => ["Accept the offer from ", who],
    decline: (who: Part) => ["Decline the offer from ", who],
    withdraw: (who: Part) => ["Withdraw the offer to ", who],
    leadsTo: (laurel: string) => `A ${laurel} lies on that path.`,
    costs: (laurels: string) => `It costs you at most ${laurels}.`,
    motives: {
      score: "in laurels",
      senate: "in the race for a seat in the Senate",
      progress: "on the way up",
      laurels: "for the laurels that are next in reach",
      votes: "in votes to use or sell",
    },
  },
  de: {
    enter: (hall) => ["Einen Senator bei ", hall, " einsetzen"],
    recall: (hall) => ["Einen Senator von ", hall, " zurücknehmen"],
    advance: (from, to) => ["Von ", from, " nach ", to, " aufsteigen"],
    withDeals: (from, to) => ["Mit der vereinbarten Zustimmung von ", from, " nach ", to, " aufsteigen"],
    name_motion: (from, to) => ["Um Zustimmung für den Weg von ", from, " nach ", to, " bitten"],
    move_caesar: (route) => ["Cäsar auf ", route, " versetzen"],
    leave_caesar: "Cäsar liegen lassen",
    drop_motion: "Den Antrag verwerfen",
    decline_motion: "Dagegen stimmen",
    make_offer: (who, give, take) => [who, " ", give, " für ", take, " anbieten"],
    accept: (who) => ["Das Angebot von ", who, " annehmen"],
    decline: (who) => ["Das Angebot von ", who, " ablehnen"],
    withdraw: (who) => ["Das Angebot an ", who, " zurückziehen"],
    leadsTo: (laurel) => `Auf diesem Weg liegt ein ${laurel}.`,
    costs: (laurels) => `Es kostet dich höchstens ${laurels}.`,
    motives: {
      score: "bei den Lorbeeren",
      senate: "im Rennen um den Senat",
      progress: "beim Aufstieg",
      laurels: "bei den nächsten erreichbaren Lorbeeren",
      votes: "beim Handel mit Zustimmungen",
    },
  },
});

export function wordAction(action: Action, { components, game, table }: PlayState<Types>): Part {
  const plan = layOut(components);
  const who = (seat: number) => <SeatName seat={table.seats[seat]} />;
  const { hall, route } = placesOn(plan);
  const say = says();
  switch (action.type) {
    case "enter":
    case "recall":
      return say[action.type](hall(action.committee));
    case "advance":
    case "name_motion": {
      const { start, end } = plan.road(action.path);
      return say["deals" in action && action.deals?.length ? "withDeals" : action.type](
        hall(start),
        hall(end),
      );
    }
    case "move_caesar":
      return say.move_caesar(route(action.space));
    case "make_offer":
      return say.make_offer(
        who(action.to),
        phrases({ hall, route, who }, action.give),
        phrases({ hall, route, who }, action.take),
      );
    case "accept":
    case "decline":
    case "withdraw": {
      const offer = game.talks.offers.find(({ id }) => id === action.offer);
      return say[action.type](offer && who(action.type === "withdraw" ? offer.to : offer.author));
    }
    default:
      return say[action.type];
  }
}

export function wordGain(action: Action, { laurel, worst_case }: Preview, { game }: PlayState<Types>): Part {
  const lying = action.type === "name_motion" && game.caesar !== action.path && game.spaces[action.path];
  const sentences = [
    laurel && t().wins(board().token(laurel)),
    lying && says().leadsTo(board().token(lying)),
    worst_case > 0 && says().costs(talk().terms.pay(worst_case)),
  ];
  return sentences.filter(Boolean).join(" ") || null;
}

export const motives = () => says().motives;
