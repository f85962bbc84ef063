import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { tip } from "../../../ui/Tip";
import { ART } from "../art";
import { Senator, Token } from "../pieces";
import type { OnStage } from "../stage";
import { t } from "../texts/table";
import "./tray.css";

/** One's own pieces, and the supplies. */
export function Tray({ stage }: OnStage) {
  const { game, own, seats, mover, sketch, components } = stage;
  const { reserve, rewards, face_down: faceDown, variant, reckonings } = game.value;
  const mine = own.value;
  const colour = seats.value[mine?.seat ?? -1]?.colour;
  const waiting = reserve[mine?.seat ?? -1] ?? 0;
  const setAside = Object.values(mine?.aside ?? {}).flatMap(({ held }) => held);

  function compose(seat: number, moving: number) {
    const { motion } = game.value.talks;
    const voter = motion && mine?.prospects[motion.path]?.voters[0];
    const to = moving === seat ? (voter ?? (seat + 1) % reserve.length) : moving;
    sketch.value = { to, give: [], take: [], replaces: null };
  }

  return (
    <div class="qv-tray panel">
      {mine && colour && (
        <>
          <section class="qv-purse" data-guide="purse" aria-label={t().yourLaurels}>
            <h2>{t().yourLaurels}</h2>
            {mine.purse.length === 0 && <span class="hint">{t().noLaurels}</span>}
            {[...new Set(mine.purse)].map((value) => {
              const copies = (tokens: number[]) => tokens.filter((token) => token === value).length;
              const aside = copies(setAside);
              return (
                <span
                  key={value}
                  data-aside={aside > 0 || undefined}
                  {...tip(t().held(copies(mine.purse), aside))}
                >
                  <Token value={value} />
                  {copies(mine.purse) > 1 && <small>{copies(mine.purse)}</small>}
                </span>
              );
            })}
          </section>
          <span
            class="qv-reserve"
            role="img"
            aria-label={t().reserve(waiting)}
            {...tip(t().reserve(waiting))}
          >
            {Array.from({ length: waiting }, (_, index) => (
              <Senator key={index} colour={colour} />
            ))}
          </span>
          {!stage.play.past && (
            <Button
              icon={ART.deal}
              label={t().makeOffer}
              disabled={mover.value === null}
              onClick={() => compose(mine.seat, mover.value ?? 0)}
            >
              <span>{t().offer}</span>
            </Button>
          )}
        </>
      )}
      <p class="qv-supplies hint">
        <span {...tip(t().rewardsLeft(rewards))}>
          <Token value={components.rewards.value} /> ×{rewards}
        </span>
        <span {...tip(t().faceDownLeft(faceDown))}>
          <Icon art={ART.purse} size="1.4em" label={t().faceDownLeft(faceDown)} /> ×{faceDown}
        </span>
        {variant.games > 1 && (
          <span>{t().gameOf(Math.min(variant.games, reckonings.length + 1), variant.games)}</span>
        )}
      </p>
    </div>
  );
}
