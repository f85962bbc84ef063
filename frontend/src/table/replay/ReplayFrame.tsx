import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { PlayFromHere } from "../../practice/PlayFromHere";
import { lazy } from "../../shell/Lazy";
import { t as shellTexts } from "../../shell/texts/en.ftl";
import { announce } from "../../ui/feedback/Announcer";
import { useTitle } from "../../ui/feedback/title";
import { FlightLayer } from "../animation/FlightLayer";
import { useAnimator } from "../animation/hooks";
import { useAnnouncedLog } from "../announcements";
import { Board } from "../frame/Board";
import { BoardText } from "../frame/BoardText";
import { useLayout } from "../frame/layout";
import { SkipLinks } from "../frame/SkipLinks";
import { Toolbar } from "../frame/Toolbar";
import { Interruptions } from "../interruptions/Interruptions";
import { LatestLine } from "../log/LatestLine";
import { linesOf } from "../log/lines";
import { Notices } from "../notices/Notices";
import { Players } from "../players/Players";
import { isReviewing } from "../review/address";
import { useScene } from "../scene/lifetime";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import { PastLog } from "./PastLog";
import { PlaybackControls } from "./PlaybackControls";
import { Failure, PositionNote } from "./PositionNote";
import { createPastPlay, pastState } from "./past-play";
import type { Playhead } from "./playhead";
import { ReplayTopLine } from "./ReplayTopLine";
import "./replay.css";

const DecisionRemark = lazy(
  async () => (await import("../review/DecisionRemark")).DecisionRemark,
  null,
  (retry) => <Failure why={`${shellTexts("notLoaded")}. ${shellTexts("notLoadedHint")}`} onRetry={retry} />,
);

/** Lays out the table around an earlier position. `session` is the live table, which goes on meanwhile. */
export function ReplayFrame({ session, playhead }: { session: Session; playhead: Playhead }) {
  const past = useMemo(
    () => ({ ...session, state: pastState(playhead), counted: signal(null) }),
    [session, playhead],
  );
  const play = useMemo(() => createPastPlay(playhead, past.state), [past]);
  const scene = useScene(session.game, play);
  useAnimator(play, scene);
  useEffect(() => {
    // Seek again, because the scene did not exist yet when the first position arrived.
    void playhead.seek(playhead.at.peek(), "visit");
  }, [scene]);
  useTitle(t("replay"), session.entry.texts().title);
  useAnnouncedLog(session);

  const layout = useLayout();
  const { tab } = layout;
  const { seats } = past.state.value.table;
  const { moment, timeline } = playhead.shown.value ?? {};
  const latest =
    moment && timeline?.upTo(moment.version).findLast((each) => linesOf(each, seats, scene).length > 0);
  useEffect(() => {
    if (latest) for (const { text } of linesOf(latest, seats, scene)) announce(text);
  }, [latest?.version]);
  const cards = scene.cards?.();
  return (
    <div class="frame replay" data-tab={tab.value} data-version={moment?.version}>
      <SkipLinks layout={layout} />
      <ReplayTopLine session={session} then={past.state.value} playhead={playhead} />
      <Interruptions session={session}>
        <Notices session={session} scene={scene} />
      </Interruptions>
      <main class="stage">
        <Board scene={scene} layout={layout} />
      </main>
      <BoardText scene={scene} shown={layout.textShown} />
      <LatestLine
        version={latest?.version}
        line={latest && linesOf(latest, seats, scene)[0]}
        onOpen={() => (tab.value = "log")}
      />
      <div class="replay-deck">
        {isReviewing.value && session.state.value.result && (
          <DecisionRemark session={session} playhead={playhead} />
        )}
        <PositionNote playhead={playhead} />
        <PlaybackControls session={session} playhead={playhead} scene={scene}>
          {session.state.value.result && moment && (
            <PlayFromHere then={past.state.value} version={moment.version} />
          )}
        </PlaybackControls>
      </div>
      <Toolbar session={session} layout={layout} unread={0} />
      <Players session={past} scene={scene} />
      <aside class="talk">
        {cards?.content && <div class="talk-cards">{cards.content}</div>}
        <PastLog playhead={playhead} seats={seats} scene={scene} onVisit={() => (tab.value = "board")} />
      </aside>
      <FlightLayer />
    </div>
  );
}
