import ruins from "icon:game-icons/ancient-ruins";
import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { problemText } from "../../i18n/problems";
import { myId } from "../../identity/me";
import { api } from "../../net/api";
import { query } from "../../router";
import { Page } from "../../shell/Page";
import { Button } from "../../ui/Button";
import { Loading, Notice } from "../../ui/Notice";
import { t as uiTexts } from "../../ui/texts";
import type { Sitting } from "../sitting";
import { t as tableTexts } from "../texts";
import { closeReplay, isReplaying, noteAddress, remark, replayPath } from "./address";
import { Playhead } from "./playhead";
import { ReplayFrame } from "./ReplayFrame";
import { t } from "./texts";
import { type Flaw, readWish, usualEyes } from "./wish";

/** Browsers refuse a page that rewrites its address as often as a dragged slider would. */
const ADDRESS_AFTER_MS = 350;

export function Replay({ sitting }: { sitting: Sitting }) {
  const { code } = sitting.state.value.table;
  // What has been fetched was for one person's eyes.
  const viewer = myId.value;
  const playhead = useMemo(
    () =>
      new Playhead({
        first: sitting.state.peek().table.started_at ?? 0,
        last: sitting.feed.version,
        fetchPage: (at, eyes) => api.replay(code, at, eyes),
      }),
    [sitting, viewer],
  );
  return <Browsing key={viewer} sitting={sitting} playhead={playhead} code={code} />;
}

function Browsing({ sitting, playhead, code }: { sitting: Sitting; playhead: Playhead; code: string }) {
  useLayoutEffect(() => {
    if (!isReplaying.peek()) return;
    const asked = new URLSearchParams(location.search);
    const { at, eyes, flaw } = readWish(asked, sitting.state.peek(), playhead.last.peek());
    if (flaw) remark.value = { at, note: <Explanation flaw={flaw} /> };
    playhead.eyes.value = eyes;
    void playhead.seek(at, "visit");
  }, [query.value]);

  useSignalEffect(() => {
    const to = replayPath(code, playhead.at.value, playhead.eyes.value);
    const timer = setTimeout(noteAddress, ADDRESS_AFTER_MS, to);
    return () => clearTimeout(timer);
  });

  const [usual, last] = [usualEyes(sitting.state.value), playhead.last.value];
  useEffect(() => {
    const justFinished = usual !== null && playhead.eyes.peek() === null;
    void (justFinished ? playhead.lookThrough(usual) : playhead.prefetch());
  }, [usual, last]);

  useEffect(
    () => () => {
      playhead.close();
      remark.value = null;
    },
    [],
  );

  if (playhead.shown.value) return <ReplayFrame sitting={sitting} playhead={playhead} />;
  const problem = playhead.problem.value;
  if (!problem) return <Loading />;
  return (
    <Page>
      <Notice icon={ruins} title={tableTexts().replay}>
        <p>{problemText(problem)}</p>
        <Button tone="primary" onClick={() => playhead.seek(playhead.at.value)}>
          {uiTexts().retry}
        </Button>
        <Button onClick={() => closeReplay(code)}>{t().backToTable}</Button>
      </Notice>
    </Page>
  );
}

// A component, so that it follows the language.
function Explanation({ flaw }: { flaw: Flaw }) {
  return <>{t().flaws[flaw]}</>;
}
