/** The card in which an offer with any terms is written, beside the board. */

import cross from "icon:lucide/x";

import { useSignal } from "@preact/signals";
import { useEffect, useId } from "preact/hooks";
import type { Previewed } from "../../../table/game";
import { fetchPreview } from "../../../table/scene/previews";
import { Button } from "../../../ui/controls/Button";
import { announceChanges, LIVE } from "../../../ui/feedback/live";
import { Emblem } from "../../../ui/pieces/Emblem";
import { meaning } from "../../../ui/taps/meaning";
import { t as ui } from "../../../ui/texts/en.ftl";
import { useFocusWhileShown } from "../moves/keyboard-focus";
import type { OfferDraft } from "../state/offer-drafts";
import type { OnStage } from "../state/stage";
import { t } from "../texts/offers/en.ftl";
import type { Term } from "../types";
import type { MakeOffer, Types } from "../types.gen";
import { LaurelSlider, VoteButtons } from "./CommonTerms";
import { OfferSide } from "./OfferSide";
import { exchange, overpaying, phrases } from "./Terms";
import "./composer.css";
import { isForVotes } from "../state/terms";

const TYPING_MS = 150;

const COMMON: Term["type"][] = ["votes", "pay"];

export function Composer({ stage }: OnStage) {
  const [offerDraft, seat] = [stage.offerDrafts.open.value, stage.me.value];
  if (!offerDraft || seat === null || stage.play.state.value.result) return null;
  return <OfferForm key={offerDraft.origin} stage={stage} offerDraft={offerDraft} seat={seat} />;
}

/** While the offer is being written, the server says whether it can be made and what it may cost. */
function OfferForm({ stage, offerDraft, seat }: OnStage & { offerDraft: OfferDraft; seat: number }) {
  const { play, game, seats, mover, who } = stage;
  const { change, close, discard } = stage.offerDrafts;
  const { origin, turn, to, give, take, replaces, lapsed } = offerDraft;
  const { talks } = game.value;
  const action: MakeOffer = { type: "make_offer", turn, to, give, take, replaces };
  const written = JSON.stringify(action);
  const empty = give.length + take.length === 0;

  const verdict = useSignal<(Previewed<Types> & { on: string }) | null>(null);
  useEffect(() => {
    if (!empty)
      return fetchPreview(play, action, (answer) => (verdict.value = { ...answer, on: written }), TYPING_MS);
    verdict.value = null;
  }, [written, talks, play.state.value.table.status]);

  const judged = verdict.value;
  const sendable = judged?.ok && judged.on === written && lapsed.length === 0 && play.pending.value === null;
  const binds = mover.value === seat || mover.value === to;
  const effect = isForVotes(offerDraft)
    ? binds
      ? t("withTheMove")
      : t("ifTheMoveUsesIt")
    : t("onAcceptance");
  const summary = useId();
  const worstCase = judged?.ok ? judged.preview.worst_case : 0;
  const isOwn = talks.offers.some(({ id, author }) => id === replaces && author === seat);
  const title = replaces === null ? t("newOffer") : isOwn ? t("changeOffer") : t("counterOffer");
  const form = useFocusWhileShown<HTMLFormElement>();
  const unfolded = useSignal([...give, ...take].some(({ type }) => !COMMON.includes(type)));

  useEffect(() => {
    if (unfolded.value) form.current?.querySelector(".qv-more")?.scrollIntoView({ block: "start" });
  }, [unfolded.value]);

  return (
    <form
      ref={form}
      class="qv-card qv-composer"
      tabIndex={-1}
      aria-label={title}
      data-active
      onKeyDown={({ key }) => key === "Escape" && close()}
      onSubmit={async (event) => {
        event.preventDefault();
        if (sendable && (await play.act(action))) discard(origin);
      }}
    >
      <header>
        <h2>
          {title} {who(to)}
        </h2>
        {replaces === null && seats.value.length > 2 && (
          <fieldset class="qv-partners" aria-label={t("partner")}>
            {seats.value.map(
              ({ colour, name }, other) =>
                other !== seat && (
                  <Button
                    key={colour}
                    aria-pressed={other === to}
                    onClick={() => other !== to && change({ to: other, take: [] })}
                  >
                    <Emblem colour={colour} />
                    <bdi class="one-line">{name}</bdi>
                  </Button>
                ),
            )}
          </fieldset>
        )}
        <Button tone="quiet" icon={cross} label={ui("close")} onClick={close} />
      </header>
      <LaurelSlider stage={stage} offerDraft={offerDraft} />
      <div class="qv-more">
        <VoteButtons stage={stage} seat={seat} terms={give} onChange={(terms) => change({ give: terms })} />
        <VoteButtons stage={stage} seat={to} terms={take} onChange={(terms) => change({ take: terms })} />
        <Button
          tone="quiet"
          aria-expanded={unfolded.value}
          onClick={() => (unfolded.value = !unfolded.value)}
        >
          {t("moreTerms")}
        </Button>
      </div>
      {unfolded.value && (
        <>
          <OfferSide
            stage={stage}
            seat={seat}
            other={to}
            terms={give}
            onChange={(terms) => change({ give: terms })}
          />
          <OfferSide
            stage={stage}
            seat={to}
            other={seat}
            terms={take}
            onChange={(terms) => change({ take: terms })}
          />
        </>
      )}
      <footer>
        <div class="qv-lapsed" {...LIVE}>
          {lapsed.length > 0 && (
            <>
              <span class="problem">
                {t("lapsed", { terms: phrases(stage, lapsed), many: lapsed.length })}
              </span>
              <Button onClick={() => change({ lapsed: [] })}>{t("leaveOut")}</Button>
            </>
          )}
        </div>
        <p id={summary} ref={announceChanges}>
          {!empty && <b>{exchange(stage, offerDraft)}</b>}
          {judged && !judged.ok ? (
            <span class="problem">{judged.why}</span>
          ) : (
            <span class="hint">
              {empty ? t("chooseTerms") : effect} {overpaying(give, worstCase)}
            </span>
          )}
        </p>
        <Button
          type="submit"
          tone="primary"
          aria-disabled={!sendable}
          aria-describedby={summary}
          {...meaning([replaces, lapsed])}
        >
          {t("send")}
        </Button>
      </footer>
    </form>
  );
}
