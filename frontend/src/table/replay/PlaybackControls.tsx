import first from "icon:lucide/chevron-first";
import last from "icon:lucide/chevron-last";
import left from "icon:lucide/chevron-left";
import right from "icon:lucide/chevron-right";
import link from "icon:lucide/link";
import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { publicUrl } from "../../shell/public-url";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/controls/Dialog";
import { toast } from "../../ui/feedback/Toast";
import { repeatable } from "../../ui/taps/meaning";
import type { Scene } from "../game";
import type { Session } from "../session";
import { catchingUp, closeReplay, replayPath } from "./address";
import type { Playhead } from "./playhead";
import { positionText } from "./ReplayTopLine";
import { t } from "./texts/en.ftl";

const MOVE_MS = 1400;
const MISSED_MOVE_MS = 850;
const TOP_SPEED = 4;

type Props = { session: Session; playhead: Playhead; scene: Scene; children: ComponentChildren };

/** The replay's buttons and slider: play, step, seek, speed, and a link to the move shown. */
export function PlaybackControls({ session: { state, readMarker }, playhead, scene, children }: Props) {
  const { code } = state.value.table;
  const [at, end] = [playhead.at.value, playhead.last.value];
  const speed = useSignal(1);
  const playing = useSignal(catchingUp.peek());
  useEffect(
    () => () => {
      if (catchingUp.peek()) readMarker.forgetMissed();
      catchingUp.value = false;
    },
    [],
  );

  useEffect(() => {
    if (!playing.value) return;
    const onward = async () => {
      if (await playhead.forward()) return;
      playing.value = false;
      if (catchingUp.peek() && !playhead.problem.peek()) closeReplay(code);
    };
    const timer = setTimeout(
      onward,
      Math.max(catchingUp.peek() ? MISSED_MOVE_MS : MOVE_MS, scene.showTime?.() ?? 0) / speed.value,
    );
    return () => clearTimeout(timer);
  }, [playing.value, speed.value, playhead.shown.value]);

  function manually(seek: () => unknown) {
    return () => {
      playing.value = false;
      seek();
    };
  }
  const toStart = manually(() => playhead.seek(playhead.first));
  const back = manually(() => playhead.back());
  const forward = manually(() => playhead.forward());
  const toEnd = manually(() => playhead.seek(playhead.last.peek()));

  function toggle() {
    playing.value = !playing.value;
    if (!playing.value) return;
    void (playhead.at.peek() < playhead.last.peek() ? playhead.forward() : playhead.seek(playhead.first));
  }

  useKeys({ ArrowLeft: back, ArrowRight: forward, Home: toStart, End: toEnd, " ": toggle });

  // `aria-disabled`, because a button that is disabled under the keyboard loses its focus.
  const [atStart, atEnd] = [{ "aria-disabled": at <= playhead.first }, { "aria-disabled": at >= end }];
  return (
    <div class="transport">
      <Button
        tone="quiet"
        class="replay-wide"
        icon={first}
        label={t("toStart")}
        onClick={toStart}
        {...atStart}
      />
      <Button tone="quiet" icon={left} label={t("back")} onClick={back} {...atStart} />
      <Button
        tone="primary"
        class="transport-play"
        icon={playing.value ? pause : play}
        label={playing.value ? t("pause") : t("play")}
        onClick={toggle}
        {...repeatable}
      />
      <Button tone="quiet" icon={right} label={t("forward")} onClick={forward} {...atEnd} />
      <Button tone="quiet" class="replay-wide" icon={last} label={t("toEnd")} onClick={toEnd} {...atEnd} />
      <input
        type="range"
        aria-label={t("position")}
        aria-valuetext={positionText(playhead)}
        min={playhead.first}
        max={end}
        value={at}
        style={{ "--share": (at - playhead.first) / Math.max(1, end - playhead.first) }}
        onInput={({ currentTarget }) => manually(() => playhead.seek(currentTarget.valueAsNumber))()}
      />
      <Button
        tone="quiet"
        label={t("speed", { factor: speed.value })}
        onClick={() => (speed.value = speed.value < TOP_SPEED ? speed.value * 2 : 1)}
        {...repeatable}
      >
        {speed.value}×
      </Button>
      <CopyLink url={publicUrl(replayPath(code, at, playhead.perspective.value))} />
      {children}
    </div>
  );
}

/** Keys that work anywhere on the page, unless what has the focus needs them. */
function useKeys(keys: Record<string, () => void>) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
      const owners = key === " " ? "dialog, select, button, a, [role=button]" : "dialog, select";
      const taken = defaultPrevented || (target instanceof Element && target.closest(owners));
      if (taken || altKey || ctrlKey || metaKey || !Object.hasOwn(keys, key)) return;
      event.preventDefault();
      keys[key]?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function CopyLink({ url }: { url: string }) {
  const shownLink = useSignal<string | null>(null);
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      toast(t("copied"));
    } catch {
      // The clipboard API needs HTTPS.
      shownLink.value = url;
    }
  }
  return (
    <>
      <Button tone="quiet" icon={link} label={t("copyLink")} onClick={copy} />
      {shownLink.value && (
        <Dialog title={t("link")} onClose={() => (shownLink.value = null)}>
          <CopyField label={t("link")} text={shownLink.value} />
        </Dialog>
      )}
    </>
  );
}
