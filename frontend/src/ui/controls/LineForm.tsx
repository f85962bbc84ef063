import { useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { problemText } from "../../i18n/problems";
import type { Problem } from "../../net/types.gen";
import { useAttempt } from "./attempt";
import { Button } from "./Button";

type Props = {
  label: string;
  action: string;
  initial?: string;
  field?: Pick<
    ComponentProps<"input">,
    "autofocus" | "autocomplete" | "autocapitalize" | "inputMode" | "placeholder" | "required"
  >;
  secret?: boolean;
  tone?: "plain" | "primary";
  onSubmit(text: string): Promise<void>;
};

/** One field and its button, with the server's refusal beneath. */
export function LineForm({ label, action, initial = "", field, secret, tone = "primary", onSubmit }: Props) {
  const text = useSignal(initial);
  const problem = useSignal<Problem | null>(null);
  const problemId = useId();
  const { busy, attempt } = useAttempt((refused) => (problem.value = refused));
  function submit(event: Event) {
    event.preventDefault();
    void attempt(() => onSubmit(text.value));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="field-row">
        <input
          class="field"
          {...(secret ? { type: "password" } : { type: "text" })}
          required
          dir="auto"
          spellcheck={false}
          aria-label={label}
          aria-invalid={problem.value !== null}
          aria-describedby={problem.value ? problemId : undefined}
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
            problem.value = null;
          }}
          {...field}
        />
        <Button type="submit" tone={tone} aria-busy={busy}>
          {action}
        </Button>
      </div>
      {problem.value && (
        <p id={problemId} class="problem" role="alert">
          {problemText(problem.value)}
        </p>
      )}
    </form>
  );
}
