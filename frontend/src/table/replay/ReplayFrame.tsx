import { useEffect, useMemo } from "preact/hooks";
import { lazy } from "../../shell/Lazy";
import { t as shellTexts } from "../../shell/texts";
import { announce } from "../../ui/feedback/Announcer";
import { useTitle } from "../../ui/feedback/title";
import { useAnnouncedLog } from "../announcements";
import { Board } from "../frame/Board";
import { BoardText } from "../frame/BoardText";
import { useLayout } from "../frame/layout";
import { SkipLinks } from "../frame/SkipLinks";
import { Toolbar } from "../frame/Toolbar";
import { Interruptions } from "../interruptions/Interruptions";
import { LatestLine } from "../log/Latest";
import { linesOf } from "../log/lines";
import { Notices } from "../notices/Notices";
import { Players } from "../players/Players";
import { isReviewing } from "../review/address";
import type { Sitting } from "../session";
import { t } from "../texts";
import { Banner } from "./Banner";
import { Failure, Notes } from "./Notes";
import { PastLog } from "./PastLog";
import { createPastPlay, pastState } from "./past-play";
import type { Playhead } from "./playhead";
import { Transport } from "./Transport";
import "./replay.css";

const Remarks = lazy(
  async () => (await import("../review/Remarks")).Remarks,
  null,
  (retry) => <Failure why={`${shellTexts().notLoaded}. ${shellTexts().notLoadedHint}`} onRetry={retry} />,
);

/** The table's frame around an earlier position. `sitting` is the live table, which goes on meanwhile. */
export function ReplayFrame({ sitting, playhead }: { sitting: Sitting; playhead: Playhead }) {
  const past = useMemo(() => ({ ...sitting, state: pastState(playhead) }), [sitting, playhead]);
  const scene = useMemo(() => sitting.game.createScene(createPastPlay(playhead, past.state)), [past]);
  useEffect(() => {
    // The scene was not there to hear of the first arrival.
    void playhead.seek(playhead.at.peek(), "visit");
    return () => scene.dispose?.();
  }, [scene]);
  useTitle(t().replay, sitting.entry.texts().title);
  useAnnouncedLog(sitting);

  const layout = useLayout();
  const { tab } = layout;
  const { seats } = past.state.value.table;
  const { moment, timeline } = playhead.shown.value ?? {};
  const told =
    moment && timeline?.upTo(moment.version).findLast((each) => linesOf(each, seats, scene).length > 0);
  useEffect(() => {
    if (told) for (const { text } of linesOf(told, seats, scene)) announce(text);
  }, [told?.version]);
  const cards = scene.cards?.();
  return (
    <div class="frame replay" data-tab={tab.value} data-version={moment?.version}>
      <SkipLinks layout={layout} />
      <Banner sitting={sitting} then={past.state.value} playhead={playhead} />
      <Interruptions sitting={sitting}>
        <Notices sitting={sitting} scene={scene} />
      </Interruptions>
      <main class="stage">
        <Board scene={scene} layout={layout} />
      </main>
      <BoardText scene={scene} shown={layout.textShown} />
      <LatestLine
        version={told?.version}
        line={told && linesOf(told, seats, scene)[0]}
        onOpen={() => (tab.value = "log")}
      />
      <div class="replay-deck">
        {isReviewing.value && sitting.state.value.result && <Remarks sitting={sitting} playhead={playhead} />}
        <Notes playhead={playhead} />
        <Transport code={sitting.state.value.table.code} playhead={playhead} scene={scene} />
      </div>
      <Toolbar sitting={sitting} layout={layout} unread={0} />
      <Players sitting={past} scene={scene} />
      <aside class="talk">
        {cards?.content && <div class="talk-cards">{cards.content}</div>}
        <PastLog playhead={playhead} seats={seats} scene={scene} onVisit={() => (tab.value = "board")} />
      </aside>
    </div>
  );
}
