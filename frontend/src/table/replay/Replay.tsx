/** The entry point of the replay's script, which is loaded when a replay is first opened. */

import { type Signal, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { myId } from "../../identity/me";
import { api } from "../../net/api";
import { query } from "../../router";
import type { Session } from "../session";
import { isReplaying, remark, replaceAddress, replayPath } from "./address";
import { Playhead } from "./playhead";
import { defaultPerspective, type LinkProblem, parseReplayQuery } from "./query";
import { t } from "./texts/en.ftl";

export { ReplayFrame } from "./ReplayFrame";

/** Browsers refuse a page that rewrites its address as often as a dragged slider would. */
const ADDRESS_AFTER_MS = 350;

type Props = { session: Session; opened: Signal<Playhead | null> };

/** Shows nothing. It puts a playhead in `opened`, and keeps it in step with the address and the live table. */
export function ReplayControl(props: Props) {
  // Start afresh when another player signs in, because what was fetched may hold the last one's secrets.
  return <ForOneViewer key={myId.value} {...props} />;
}

function ForOneViewer({ session, opened }: Props) {
  const { code } = session.state.value.table;
  const playhead = useMemo(
    () =>
      new Playhead({
        first: session.state.peek().table.started_at ?? 0,
        last: session.feed.version,
        fetchPage: (at, perspective) => api.replay(code, at, perspective),
      }),
    [],
  );
  useLayoutEffect(() => {
    opened.value = playhead;
    const { revision } = session.feed;
    const first = revision.peek();
    const stop = revision.subscribe((now) => now > first && playhead.refetch());
    return () => {
      stop();
      playhead.close();
      opened.value = remark.value = null;
    };
  }, []);

  useLayoutEffect(() => {
    if (!isReplaying.peek()) return;
    const asked = new URLSearchParams(location.search);
    const { at, perspective, linkProblem } = parseReplayQuery(
      asked,
      session.state.peek(),
      playhead.last.peek(),
    );
    if (linkProblem) remark.value = { at, note: <Explanation linkProblem={linkProblem} /> };
    playhead.perspective.value = perspective;
    void playhead.seek(at, "visit");
  }, [query.value]);

  useSignalEffect(() => {
    const to = replayPath(code, playhead.at.value, playhead.perspective.value);
    const timer = setTimeout(replaceAddress, ADDRESS_AFTER_MS, to);
    return () => clearTimeout(timer);
  });

  const [usual, last] = [defaultPerspective(session.state.value), playhead.last.value];
  useEffect(() => {
    const justFinished = usual !== null && playhead.perspective.peek() === null;
    void (justFinished ? playhead.setPerspective(usual) : playhead.prefetch());
  }, [usual, last]);
  return null;
}

// A component, so that it follows the language.
function Explanation({ linkProblem }: { linkProblem: LinkProblem }) {
  return <>{t(`linkProblem-${linkProblem}`)}</>;
}
