/** The list of promises, each marked as open, kept or broken. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { STANDING_ART } from "../art";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/offers/en.ftl";
import type { Promise as Given } from "../types.gen";

export function describePromise({ who }: Stage, { by, to, pledge }: Given): ComponentChildren {
  const parties = { by: who(by), to: who(to) };
  if (pledge.type === "support") return t("pledge-support", parties);
  if (pledge.type === "no_support") return t("pledge-no_support", { ...parties, who: who(pledge.seat) });
  const text = (
    <q>
      <bdi>{pledge.text}</bdi>
    </q>
  );
  return t("pledge-word", { ...parties, text });
}

/** Newest first. */
export function Promises({ stage }: OnStage) {
  const { promises } = stage.game.value;
  if (promises.length === 0) return null;
  return (
    <section class="qv-card qv-promises" data-guide="promises" aria-label={t("promises")}>
      <h2>{t("promises")}</h2>
      <ul>
        {promises
          .map((promise, index) => (
            <li key={index} data-standing={promise.standing}>
              <span>{describePromise(stage, promise)}</span>
              <span class="badge">
                <Icon art={STANDING_ART[promise.standing]} /> {t(`standings-${promise.standing}`)}
              </span>
            </li>
          ))
          .reverse()}
      </ul>
    </section>
  );
}
