import check from "icon:lucide/check";
import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import type { OnStage, Stage } from "../stage";
import { t } from "../texts/talk";
import type { Promise as Given } from "../types.gen";

export const STANDING_ART = { open: ART.promise, kept: check, broken: ART.broken };

function pledged({ who }: Stage, pledge: Given["pledge"]): ComponentChildren {
  if (pledge.type === "word")
    return (
      <q>
        <bdi>{pledge.text}</bdi>
      </q>
    );
  return pledge.type === "support" ? t().controls.support : [t().controls.noSupport, " ", who(pledge.seat)];
}

/** Newest first. */
export function Promises({ stage }: OnStage) {
  const { game, who } = stage;
  const { promises } = game.value;
  if (promises.length === 0) return null;
  return (
    <section class="qv-card qv-promises" data-guide="promises" aria-label={t().promises}>
      <h2>{t().promises}</h2>
      <ul>
        {promises
          .map(({ by, to, pledge, standing }, index) => (
            <li key={index} data-standing={standing}>
              <span>
                {who(by)} → {who(to)}: {pledged(stage, pledge)}
              </span>
              <span class="badge">
                <Icon art={STANDING_ART[standing]} /> {t().standings[standing]}
              </span>
            </li>
          ))
          .reverse()}
      </ul>
    </section>
  );
}
