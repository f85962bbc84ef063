/** Describes an action, its gain and its motives, for hints and reviews. */

import type { ComponentChildren as Part } from "preact";

import type { PlayState } from "../../../table/game";
import { SeatName } from "../../../ui/pieces/Emblem";
import { laurelName, namesOn } from "../labels/names";
import { layOut } from "../layout/layout";
import { phrases } from "../offers/Terms";
import { t } from "../texts/hints/en.ftl";
import { t as table } from "../texts/table/en.ftl";
import type { Action, Preview, Types } from "../types.gen";

export function wordAction(action: Action, { components, game, table }: PlayState<Types>): Part {
  const layout = layOut(components);
  const who = (seat: number) => <SeatName seat={table.seats[seat]} />;
  const { committeeName, pathName } = namesOn(() => layout);

  switch (action.type) {
    case "enter":
    case "recall":
      return t(`action-${action.type}`, { committee: committeeName(action.committee) });
    case "advance":
    case "name_motion": {
      const { start, end } = layout.path(action.path);
      const ends = { from: committeeName(start), to: committeeName(end) };
      return t(
        "deals" in action && action.deals?.length ? "advanceWithDeals" : `action-${action.type}`,
        ends,
      );
    }
    case "move_caesar":
      return t("action-move_caesar", { path: pathName(action.space) });
    case "make_offer":
      return t("action-make_offer", {
        who: who(action.to),
        give: phrases({ committeeName, pathName, who }, action.give),
        given: action.give.length,
        take: phrases({ committeeName, pathName, who }, action.take),
      });
    case "accept":
    case "decline":
    case "withdraw": {
      const offer = game.talks.offers.find(({ id }) => id === action.offer);
      const other = offer && who(action.type === "withdraw" ? offer.to : offer.author);
      return t(`action-${action.type}`, { who: other });
    }
    case "settle_promise":
      return t(action.kept ? "action-kept" : "action-broken");
    default:
      return t(`action-${action.type}`);
  }
}

export function wordGain(action: Action, { laurel, worst_case }: Preview, { you }: PlayState<Types>): Part {
  const lying = action.type === "name_motion" && you.private?.prospects[action.path]?.laurel;
  const sentences = [
    laurel && table("wins", { laurel: laurelName(laurel) }),
    lying && t("leadsTo", { laurel: laurelName(lying) }),
    worst_case > 0 && t("costs", { n: worst_case }),
  ];
  return sentences.filter(Boolean).join(" ") || null;
}

export const motives = () => ({
  score: t("motives-score"),
  senate: t("motives-senate"),
  progress: t("motives-progress"),
  laurels: t("motives-laurels"),
  votes: t("motives-votes"),
});
