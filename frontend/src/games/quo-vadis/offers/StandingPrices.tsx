/** The form in which a player sets a standing price or a refusal for each rival. */

import type { GamePlanning, PlayState } from "../../../table/game";
import { Choice } from "../../../ui/controls/Choice";
import { Switch } from "../../../ui/controls/Switch";
import { t } from "../texts/plans/en.ftl";
import type { Order, Types } from "../types.gen";

const PRICES = [0, 1, 2, 3, 4];
type Answer = "ask" | "refuse" | number;
type Props = { state: PlayState<Types>; orders: Order[]; onChange(orders: Order[]): void };

export const planning: GamePlanning<Types> = {
  decisions: () => ({ votes: { title: t("votes"), changed: t("changed") } }),
  standingOrders: (state, orders, onChange) => (
    <StandingPrices state={state} orders={orders as Order[]} onChange={onChange} />
  ),
};

function StandingPrices({ state: { table, you }, orders, onChange }: Props) {
  const prices = orders.filter((order) => order.type === "sell_votes");
  const senate = prices.some((order) => order.senate);

  function answerFor(to: number): Answer {
    const order = orders.find((each) => each.to === to);
    return order ? (order.type === "sell_votes" ? order.price : "refuse") : "ask";
  }

  function choose(to: number, answer: Answer) {
    const others = orders.filter((each) => each.to !== to);
    if (answer === "ask") return onChange(others);
    onChange([
      ...others,
      answer === "refuse" ? { type: "refuse_votes", to } : { type: "sell_votes", to, price: answer, senate },
    ]);
  }

  const offered = [...new Set([...PRICES, ...prices.map(({ price }) => price)])];
  const names = {
    ask: t("ask"),
    refuse: t("refuse"),
    ...Object.fromEntries(offered.map((n) => [n, t("price", { n })])),
  };
  return (
    <>
      <p class="hint">{t("meaning")}</p>
      {table.seats.map(
        ({ name }, seat) =>
          seat !== you.seat && (
            <Choice<Answer>
              key={seat}
              label={name}
              values={["ask", "refuse", ...offered]}
              names={names}
              value={answerFor(seat)}
              onChange={(answer) => choose(seat, answer)}
            />
          ),
      )}
      <Switch
        label={t("senate")}
        hint={t("senateHint")}
        checked={senate}
        disabled={prices.length === 0}
        onChange={(on) =>
          onChange(orders.map((each) => (each.type === "sell_votes" ? { ...each, senate: on } : each)))
        }
      />
    </>
  );
}
