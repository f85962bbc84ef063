/** The rules in our own words. The figures and the pictures come from the table's own components. */

import { listOf } from "../../../i18n/format";
import { Lines } from "../../../ui/prose";
import { layOut } from "../layout/layout";
import { Chip } from "../offers/Terms";
import { Token } from "../pieces/pieces";
import { t as offerTexts } from "../texts/offers/en.ftl";
import type { Components, Options } from "../types.gen";
import { Advancing, Entering, LastSeat } from "./Pictures";
import { t } from "./texts/en.ftl";

export function Help({ components, options }: { components: Components; options: Options }) {
  const { limits, variants } = components;
  const layout = layOut(components);
  const reward = <Token value={components.rewards.value} />;
  const stacks = components.laurels.filter(({ count }) => count > 0);
  const [prize] = [...stacks].sort((a, b) => b.count - a.count);
  const withCaesar = stacks
    .filter(({ caesar }) => caesar)
    .map((stack) => <Token key={stack.value} {...stack} />);
  // The example is the path with a laurel that takes the fewest votes, but some.
  const [path] = layout.paths
    .filter(({ space }) => space)
    .sort((a, b) => Number(!a.from.votes) - Number(!b.from.votes) || a.from.votes - b.from.votes);
  const voteCounts = [
    ...new Set(layout.committees.filter(({ senate }) => !senate).map(({ votes }) => votes)),
  ];
  const committeesTaking = (n: number) =>
    layout.committees.flatMap(({ id, name, votes, senate }) =>
      votes === n && !senate ? <bdi key={id}>{name}</bdi> : [],
    );
  const supplies = Object.entries(components.rewards.limited).map(([players, n]) =>
    t("variants-supply", { n, players: Number(players) }),
  );
  return (
    <>
      <h3>{t("aim-title")}</h3>
      <p>{t("aim-text")}</p>
      <LastSeat senate={layout.committee(components.senate)}>{t("aim-picture")}</LastSeat>
      <h3>{t("turn-title")}</h3>
      <p>{t("turn-enter", { senators: components.senators_per_player })}</p>
      <Entering layout={layout}>{t("turn-entering")}</Entering>
      <p>{t("turn-advance")}</p>
      {path && prize && (
        <Advancing path={path} laurel={prize}>
          {t("turn-advancing", { votes: path.from.votes, prize: <Token {...prize} />, reward })}
        </Advancing>
      )}
      <Lines
        of={voteCounts
          .sort((a, b) => b - a)
          .map((n) => t("turn-votesToLeave", { votes: n, committees: listOf(committeesTaking(n)) }))}
      />
      <p>{t("turn-caesar")}</p>
      {path && <Advancing path={path}>{t("turn-passing")}</Advancing>}
      <h3>{t("laurels-title")}</h3>
      <Lines
        of={[
          t("laurels-paths"),
          t("laurels-votes", { reward }),
          withCaesar.length > 0 && t("laurels-caesar", { withCaesar }),
          t("laurels-secret"),
        ]}
      />
      <p class="qv-stock">
        {[{ ...components.rewards, caesar: false }, ...stacks].map(({ value, caesar, count }, index) => (
          <span key={index}>
            {count} × <Token value={value} caesar={caesar} />{" "}
          </span>
        ))}
      </p>
      <h3>{t("haggling-title")}</h3>
      <figure class="qv-picture">
        <dl class="qv-terms">
          <dt>{offerTexts("gives", { who: t("haggling-voter") })}</dt>
          <dd>
            <Chip type="votes">{offerTexts("terms-votes", { n: 1 })}</Chip>
          </dd>
          <dt>{offerTexts("youGive")}</dt>
          <dd>
            <Chip type="pay">{offerTexts("terms-pay", { n: 1 })}</Chip>
            <Chip type="support">{offerTexts("terms-support")}</Chip>
          </dd>
        </dl>
        <figcaption>{t("haggling-picture")}</figcaption>
      </figure>
      {t("haggling-points")}
      {Object.values(options).includes(true) && (
        <>
          <h3>{t("variants-title")}</h3>
          <Lines
            of={[
              options.limited_rewards && t("variants-limitedRewards", { reward, supplies: listOf(supplies) }),
              options.showing && t("variants-showing", { showings: variants.showings }),
              options.election &&
                t("variants-election", {
                  games: variants.election_games,
                  staying: variants.senators_staying,
                }),
            ]}
          />
        </>
      )}
      <h3>{t("rulings-title")}</h3>
      {t("rulings-points", {
        reward,
        offers: limits.offers_a_turn,
        motions: limits.same_motion,
        laps: limits.idle_laps,
      })}
      <h3>{t("keys-title")}</h3>
      {t("keys-points")}
      <h3>{t("credit-title")}</h3>
      {t("credit-points")}
    </>
  );
}
