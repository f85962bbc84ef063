import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { problemText } from "../../i18n/problems";
import type { Problem } from "../../net/types.gen";
import { useAttempt } from "./attempt";
import { Button } from "./Button";
import "./form.css";

type Props = {
  action: string;
  disabled?: boolean;
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children: ComponentChildren;
};

/** Several fields and one button, with the server's refusal above it. */
export function Form({ action, disabled, onSubmit, children }: Props) {
  const problem = useSignal<Problem | null>(null);
  const { busy, attempt } = useAttempt((refused) => (problem.value = refused));
  function submit(event: Event) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    problem.value = null;
    void attempt(() => onSubmit((name) => String(fields.get(name))));
  }
  return (
    <form method="post" onSubmit={submit} onInput={() => (problem.value = null)}>
      <div class="stack">{children}</div>
      <div class="form-end stack">
        {problem.value && (
          <p class="problem" role="alert">
            {problemText(problem.value)}
          </p>
        )}
        <Button type="submit" tone="primary" disabled={disabled} aria-busy={busy}>
          {action}
        </Button>
      </div>
    </form>
  );
}
