/** The viewer's laurels and senators, the button for a new offer, and the supplies. */

import { place } from "../../../table/animation/cues";
import { isActivePlayer } from "../../../table/resignation";
import { Button } from "../../../ui/controls/Button";
import { explained, tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import { laurelName } from "../labels/names";
import { mayMakeOffers } from "../moves/tap-rival";
import { Senator, Token } from "../pieces/pieces";
import type { OnStage } from "../state/stage";
import { t } from "../texts/table/en.ftl";
import "./holdings.css";
import { gameOf } from "../state/view";

/** More senators than this are shown as a number, and not one by one. */
const MOST_SHOWN = 8;

export function Holdings({ stage }: OnStage) {
  const { game, own, seats, mover, offerDrafts, components } = stage;
  const { reserve, rewards, face_down: faceDown, variant, talks, promises } = game.value;
  const mine = own.value;
  const colour = seats.value[mine?.seat ?? -1]?.colour;
  const waiting = reserve[mine?.seat ?? -1] ?? 0;
  const setAside = Object.values(mine?.aside ?? {}).flatMap(({ held }) => held);

  const open =
    talks.offers.length + talks.deals.length + promises.filter(({ standing }) => standing === "open").length;

  function compose(seat: number, moving: number) {
    const { motion } = talks;
    const voter = motion && mine?.prospects[motion.path]?.voters[0];
    const to = moving === seat ? (voter ?? (seat + 1) % reserve.length) : moving;
    offerDrafts.close();
    offerDrafts.write(offerDrafts.unsent.value.at(-1)?.origin ?? "new", {
      to,
      give: [],
      take: [],
      replaces: null,
    });
  }

  return (
    <div class="qv-holdings panel">
      {mine && colour && (
        <>
          <section class="qv-purse row" data-guide="purse" {...place("purse")} aria-label={t("yourLaurels")}>
            <h2>{t("yourLaurels")}</h2>
            {mine.purse.length === 0 && <span class="hint">{t("noLaurels")}</span>}
            {[...new Set(mine.purse)].map((value) => {
              const copies = (tokens: number[]) => tokens.filter((token) => token === value).length;
              const aside = copies(setAside);
              const held = t("held", { n: copies(mine.purse), aside });
              return (
                <span
                  key={value}
                  data-aside={aside > 0 || undefined}
                  role="img"
                  aria-label={`${laurelName({ value, caesar: false })}. ${held}`}
                  {...tip(held)}
                >
                  <Token value={value} />
                  {copies(mine.purse) > 1 && <small>{copies(mine.purse)}</small>}
                </span>
              );
            })}
          </section>
          <span class="qv-reserve" {...place("reserve")} {...explained(t("reserve", { n: waiting }))}>
            {Array.from({ length: waiting > MOST_SHOWN ? 1 : waiting }, (_, index) => (
              <Senator key={index} colour={colour} />
            ))}
            {waiting > MOST_SHOWN && `×${waiting}`}
          </span>
          {!stage.play.past && isActivePlayer(stage.play.state.value) && (
            <Button
              icon={ART.deal}
              label={t("makeOffer")}
              disabled={!mayMakeOffers(stage)}
              onClick={() => compose(mine.seat, mover.value ?? 0)}
            >
              <span>{t("offer")}</span>
            </Button>
          )}
        </>
      )}
      <Button
        class="qv-all-cards"
        data-guide="promises"
        icon={ART.promise}
        label={t("allCards", { n: open })}
        aria-expanded={stage.showsAllCards.value}
        onClick={() => (stage.showsAllCards.value = !stage.showsAllCards.value)}
      >
        {open > 0 && <b>{open}</b>}
      </Button>
      <p class="qv-supplies row hint">
        <span
          {...place("rewards")}
          {...explained(t("rewardsLeft", { n: rewards, value: components.rewards.value }))}
        >
          <Token value={components.rewards.value} /> ×{rewards}
        </span>
        <span {...explained(t("faceDownLeft", { n: faceDown }))}>
          <Icon art={ART.purse} size="1.4em" /> ×{faceDown}
        </span>
        {variant.games > 1 && <span>{t("gameOf", gameOf(game.value))}</span>}
      </p>
    </div>
  );
}
