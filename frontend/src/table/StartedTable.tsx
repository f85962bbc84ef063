import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { problemText } from "../i18n/problems";
import { query } from "../router";
import { usePart } from "../shell/lazy-loading";
import { t } from "../shell/texts/en.ftl";
import { Loading } from "../ui/feedback/Notice";
import { Frame } from "./frame/Frame";
import type { ReplayWait } from "./interruptions/cards";
import { isReplaying } from "./replay/address";
import type { Playhead } from "./replay/playhead";
import type { Session } from "./session";

const loadReplay = () => import("./replay/Replay");

/**
 * Shows a table whose game has begun: live, or as a replay. The game stays on screen until the replay has a
 * position.
 */
export function StartedTable({ session }: { session: Session }) {
  const wanted = isReplaying.value;
  const { part, failed, retry } = usePart(loadReplay, wanted && query.value);
  const opened = useSignal<Playhead | null>(null);
  const playhead = wanted ? opened.value : null;

  const problem = playhead?.problem.value;
  let wait: ReplayWait = {};
  if (failed) wait = { why: t("notLoadedHint"), retry };
  else if (playhead && problem)
    wait = { why: problemText(problem), retry: () => playhead.seek(playhead.at.peek()) };

  // A link to a move does not give away the present position while it loads.
  const showsGame = useRef(false);
  showsGame.current ||= !wanted || wait.why !== undefined;
  const game = showsGame.current ? <Frame session={session} replay={wanted ? wait : null} /> : <Loading />;
  return (
    <>
      {part && playhead?.hasPosition.value ? (
        <part.ReplayFrame session={session} playhead={playhead} />
      ) : (
        game
      )}
      {part && wanted && <part.ReplayControl session={session} opened={opened} />}
    </>
  );
}
