import left from "icon:lucide/chevron-left";
import cap from "icon:lucide/graduation-cap";
import cross from "icon:lucide/x";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { labelled } from "../../i18n/format";
import { Button } from "../../ui/controls/Button";
import { announce } from "../../ui/feedback/Announcer";
import { Icon } from "../../ui/Icon";
import { restingOn } from "../../ui/keyboard/focus";
import { meaning } from "../../ui/taps/meaning";
import type { Words } from "./course";
import { t } from "./texts/en.ftl";
import "../advice-card.css";
import "./guide.css";

type Props = {
  words: Words;
  label?: string | null;
  progress?: { step: number; of: number } | null;
  lesson?: string;
  points?: boolean;
  /** Its buttons. */
  children: ComponentChildren;
};

/** The card that shows a lesson. It has its own place in the frame, so it cannot cover what the lesson is about. */
export function GuideCard({ words: [title, text], label, progress, lesson, points, children }: Props) {
  useEffect(() => announce(labelled(t("guide"), `${title}. ${text}`)), [title, text]);
  return (
    <aside
      class="guide advice-card"
      aria-label={t("guide")}
      data-lesson={lesson}
      data-points={points || undefined}
    >
      {progress && <progress aria-label={t("progress")} value={progress.step} max={progress.of} />}
      <div class="guide-text">
        <h2>
          <Icon art={cap} />
          <span>{title}</span>
          {label && <small>{label}</small>}
        </h2>
        <p>{text}</p>
      </div>
      <footer {...restingOn("board")} {...meaning(lesson)}>
        {children}
      </footer>
    </aside>
  );
}

export function BackAndSkip({ onBack, onSkip }: { onBack?: () => void; onSkip(): void }) {
  return (
    <>
      <Button tone="quiet" icon={left} label={t("back")} aria-disabled={!onBack} onClick={onBack} />
      <Button tone="quiet" class="guide-skip" icon={cross} label={t("skip")} onClick={onSkip}>
        <span>{t("skip")}</span>
      </Button>
    </>
  );
}

type NextButtonProps = { cue?: unknown; awaited?: boolean; onClick(): void; children: ComponentChildren };

/**
 * Goes on to the next lesson. The game waits for it, so it takes the focus with each new `cue`, unless someone is
 * typing.
 */
export function NextButton({ cue, awaited, onClick, children }: NextButtonProps) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches("input, textarea, .guide *"))
      button.current?.focus({ preventScroll: true });
  }, [cue]);
  return (
    <Button ref={button} class="guide-next" data-awaited={awaited} onClick={onClick}>
      {children}
    </Button>
  );
}
