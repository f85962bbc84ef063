/** The labelled fields of a form that has several. */

import eye from "icon:lucide/eye";
import eyeOff from "icon:lucide/eye-off";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../texts/en.ftl";
import { Button } from "./Button";

type Props = {
  label: string;
  hint?: string;
  /** With `autocomplete`, it tells a password manager what the field is. */
  name: string;
  autocomplete: "username" | "current-password" | "new-password";
  initial?: string;
  autofocus?: boolean;
};

/** The form reads it by its `name`, since a password manager may fill it in without an event. */
export function Field({ label, hint, name, autocomplete, initial, autofocus }: Props) {
  const id = useId();
  const isShown = useSignal(false);
  const isSecret = autocomplete !== "username";
  return (
    <div>
      <label class="label" for={id}>
        {label}
      </label>
      <div class="field-row">
        <input
          id={id}
          class="field"
          {...(isSecret && !isShown.value ? { type: "password" } : { type: "text" })}
          name={name}
          autocomplete={autocomplete}
          autocapitalize="none"
          spellcheck={false}
          required
          autofocus={autofocus}
          defaultValue={initial}
          aria-describedby={hint && `${id}-hint`}
        />
        {isSecret && (
          <Button
            icon={isShown.value ? eyeOff : eye}
            label={t("showPassword")}
            aria-pressed={isShown.value}
            onClick={() => (isShown.value = !isShown.value)}
          />
        )}
      </div>
      {hint && (
        <p id={`${id}-hint`} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Checkbox({ checked, children }: { checked: Signal<boolean>; children: ComponentChildren }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked.value}
        onChange={({ currentTarget }) => (checked.value = currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
