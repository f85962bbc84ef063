import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useTitle } from "../../ui/feedback/title";
import { restingOn } from "../../ui/keyboard/focus";
import { useMedia } from "../../ui/media";
import { FlightLayer } from "../animation/FlightLayer";
import { useAnimator, usePatchQueue } from "../animation/hooks";
import { useAnnouncedLog } from "../announcements";
import { useCounting } from "../end/counting";
import { EndControls } from "../end/EndControls";
import { Ending } from "../end/Ending";
import { HintButton } from "../hints/HintButton";
import { HintCard } from "../hints/HintCard";
import { createHintState } from "../hints/hint-state";
import type { ReplayWait } from "../interruptions/cards";
import { Interruptions } from "../interruptions/Interruptions";
import { LazyGuide } from "../lessons/LazyGuide";
import { Bubbles } from "../log/Bubbles";
import { LiveLatestLine } from "../log/LatestLine";
import { Log } from "../log/Log";
import { Notices } from "../notices/Notices";
import { NextGame } from "../pace/NextGame";
import { useNudges } from "../pace/Nudge";
import { LapseCard } from "../plans/LapseCard";
import { PlanButton } from "../plans/PlanButton";
import { PlanCard } from "../plans/PlanCard";
import { createPlanState } from "../plans/plan-state";
import { titleOf, useSupposedScene } from "../plans/supposed-play";
import { Players } from "../players/Players";
import { ReplayButton } from "../replay/ReplayButton";
import { closeReview, isReviewing } from "../review/address";
import { LazyReview } from "../review/LazyReview";
import { useScene } from "../scene/lifetime";
import { createLivePlay } from "../scene/live-play";
import { TakeSeat } from "../seats/TakeSeat";
import { hasHints, isMyTurn, type Session } from "../session";
import { TakeBack } from "../take-back/TakeBack";
import { Board } from "./Board";
import { BoardText } from "./BoardText";
import { useLayout, WIDE } from "./layout";
import { SkipLinks } from "./SkipLinks";
import { Toolbar } from "./Toolbar";
import { TopLine } from "./TopLine";
import "./frame.css";
import "./frame-phone.css";

/**
 * Lays out a live table: the game's board, and around it the top line, players, log and menus that all games
 * share.
 */
export function Frame({ session, replay }: { session: Session; replay: ReplayWait | null }) {
  const { readMarker } = session;
  const state = session.state.value;
  const hints = useMemo(() => createHintState(session), [session]);
  const plan = useMemo(() => createPlanState(session), [session]);
  useEffect(plan.follow, [plan]);
  const play = useMemo(() => createLivePlay(session, hints, plan.rankOf), [hints]);
  const scene = useScene(session.game, play);
  const supposed = useSupposedScene(session, plan, play);
  const queue = usePatchQueue(session.feed, useAnimator(play, scene));
  useTitle(state.table.title ?? session.entry.texts().title);
  useAnnouncedLog(session, scene);

  const layout = useLayout();
  const { tab } = layout;
  const resultOpen = useSignal(true);
  const isWide = useMedia(WIDE);
  useSignalEffect(() => {
    if (tab.value === "log" || isWide.value) readMarker.readChat();
  });
  useEffect(() => {
    if (supposed) tab.value = "board";
  }, [supposed]);
  useCounting(session);
  useNudges(session);
  const cards = scene.cards?.();
  const planned = supposed && plan.current.value;
  const reviewOpen = isReviewing.value && state.result !== null;
  const result = resultOpen.value && !reviewOpen ? state.result : null;

  const hintButton = (tone?: "quiet") =>
    hasHints(state) &&
    ["playing", "paused"].includes(state.table.status) && (
      <HintButton
        hints={hints}
        tone={tone}
        awaited={isMyTurn(state) || Boolean(cards?.waiting)}
        onAsk={() => (tab.value = "board")}
      />
    );

  function toggleResult() {
    resultOpen.value = result === null;
    if (reviewOpen) closeReview(state.table.code);
    tab.value = "board";
  }

  return (
    <div class="frame" data-tab={tab.value} data-status={state.table.status} {...restingOn("board")}>
      <SkipLinks layout={layout} />
      <TopLine
        session={session}
        scene={supposed ?? scene}
        pending={play.pending.value !== null || plan.busy.value}
        planning={planned && { title: titleOf(session, planned.kind), takesMore: planned.actions.length > 0 }}
        whileWaiting={
          <>
            <PlanButton plan={plan} />
            <NextGame session={session} />
          </>
        }
        hintButton={hintButton()}
        endControls={
          state.result ? (
            <EndControls session={session} resultOpen={result !== null} onToggle={toggleResult} />
          ) : (
            state.table.status === "abandoned" && <ReplayButton code={state.table.code} />
          )
        }
      />
      <Interruptions session={session} replay={replay}>
        <Notices session={session} scene={scene}>
          <LapseCard session={session} plan={plan} />
        </Notices>
      </Interruptions>
      <main class="stage">
        <Board
          key={planned?.kind}
          scene={supposed ?? scene}
          layout={layout}
          covered={result !== null || reviewOpen}
        />
        {result && <Ending session={session} scene={scene} result={result} />}
        {reviewOpen && <LazyReview session={session} />}
      </main>
      <BoardText scene={scene} shown={layout.textShown} />
      <LiveLatestLine session={session} scene={scene} onOpen={() => (tab.value = "log")} />
      <TakeBack session={session} />
      <LazyGuide session={session} play={play} hints={hints} queue={queue} />
      <HintCard hints={hints} game={session.game} play={play} />
      <PlanCard session={session} plan={plan} />
      <Toolbar
        session={session}
        layout={layout}
        unread={readMarker.unreadChat.value + (cards?.waiting ?? 0)}
        hintButton={hintButton("quiet")}
      />
      <Players session={session} scene={scene} />
      <aside class="talk">
        {cards?.content && <div class="talk-cards">{cards.content}</div>}
        <Log session={session} scene={scene} />
      </aside>
      <TakeSeat session={session} />
      <Bubbles session={session} />
      <FlightLayer />
    </div>
  );
}
