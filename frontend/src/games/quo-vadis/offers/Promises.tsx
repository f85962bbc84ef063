/** The list of promises, each marked as open, kept or broken. */

import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/Icon";
import { ART, STANDING_ART } from "../art";
import { hidden } from "../labels/hidden";
import { mayMakeOffers } from "../moves/tap-rival";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/offers/en.ftl";
import type { Promise as Given } from "../types.gen";

export function describePromise({ who }: Stage, { by, to, pledge }: Given): ComponentChildren {
  const parties = { by: who(by), to: who(to) };
  if (pledge.type === "support") return t("pledge-support", parties);
  if (pledge.type === "no_support") return t("pledge-no_support", { ...parties, who: who(pledge.seat) });
  const text = (
    <q>
      <bdi translate>{pledge.text}</bdi>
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
              <Settling stage={stage} index={index} />
            </li>
          ))
          .reverse()}
      </ul>
    </section>
  );
}

/** The server cannot tell whether a promise in words was kept, so the player to whom it was made says it. */
function Settling({ stage, index }: OnStage & { index: number }) {
  const { game, me, play } = stage;
  const promise = game.value.promises[index];
  if (
    promise?.pledge.type !== "word" ||
    promise.standing !== "open" ||
    promise.to !== me.value ||
    !mayMakeOffers(stage)
  )
    return null;
  return (
    <fieldset class="qv-answers" disabled={play.pending.value !== null}>
      {[true, false].map((kept) => (
        <Button
          key={kept}
          onClick={() =>
            play.act({ type: "settle_promise", turn: game.value.talks.turn, promise: index, kept })
          }
        >
          {t(kept ? "settle-kept" : "settle-broken", { hidden, promise: describePromise(stage, promise) })}
        </Button>
      ))}
    </fieldset>
  );
}

/** Reminds a voter that refusing would break a promise. */
export function OwedVote({ stage: { own, mover, who } }: OnStage) {
  if (!own.value?.owes_a_vote) return null;
  return (
    <p class="qv-owed">
      <Icon art={ART.promise} /> {t("owedVote", { who: who(mover.value ?? -1) })}
    </p>
  );
}
