import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { t } from "../texts/en.ftl";
import { useAttempt } from "./attempt";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export type Question = {
  /** Names who or what it is done to: "Remove Titus?" */
  title: ComponentChildren;
  /** Explains the consequences. */
  text: ComponentChildren;
  /** The words on the button that does it: a verb, and never "OK". */
  action: ComponentChildren;
};

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & {
  /** Null if the action can be undone, and then the button acts at once. */
  question: Question | null;
  /** If it throws, the refusal is toasted and the dialog stays. */
  onConfirm(): unknown;
};

/** A button for what cannot be undone. It asks first, in a dialog that closes if the button or the question is removed. */
export function ConfirmButton({ question, onConfirm, ...button }: Props) {
  const asking = useSignal(false);
  const textId = useId();
  const { busy, attempt } = useAttempt();
  const close = () => (asking.value = false);
  const act = () =>
    attempt(async () => {
      await onConfirm();
      close();
    });
  if (!question) close();
  return (
    <>
      <Button
        aria-haspopup={question ? "dialog" : undefined}
        aria-busy={busy}
        onClick={question ? () => (asking.value = true) : act}
        {...button}
      />
      {question && asking.value && (
        <Dialog title={question.title} describedBy={textId} onClose={close}>
          <div class="stack">
            <div id={textId} class="stack">
              {question.text}
            </div>
            <div class="confirm-answers">
              <Button onClick={close}>{t("cancel")}</Button>
              <Button tone="primary" aria-busy={busy} onClick={act}>
                <span>{question.action}</span>
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
