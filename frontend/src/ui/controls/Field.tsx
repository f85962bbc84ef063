/** The labelled fields of a form that has several. */

import eye from "icon:lucide/eye";
import eyeOff from "icon:lucide/eye-off";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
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

type TextProps = Pick<ComponentProps<"input">, "required" | "placeholder" | "inputMode"> &
  Pick<Props, "label" | "hint" | "name" | "initial"> & { isTime?: boolean };

/** A field for a line of text, or for a date and time. The form reads it by its `name`. */
export function TextField({ label, hint, initial, isTime, ...input }: TextProps) {
  const id = useId();
  return (
    <div>
      <label class="label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="field"
        {...(isTime ? { type: "datetime-local" } : { type: "text", dir: "auto" })}
        autocomplete="off"
        defaultValue={initial}
        aria-describedby={hint && `${id}-hint`}
        {...input}
      />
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
    <Tick isOn={checked.value} onChange={(isOn) => (checked.value = isOn)}>
      {children}
    </Tick>
  );
}

type CheckboxesProps = {
  label: string;
  choices: { id: string; name: ComponentChildren }[];
  /** The ids, in the order in which they were ticked. */
  chosen: Signal<string[]>;
};

export function Checkboxes({ label, choices, chosen }: CheckboxesProps) {
  const set = (id: string, isOn: boolean) =>
    (chosen.value = isOn ? [...chosen.value, id] : chosen.value.filter((each) => each !== id));
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      {choices.map(({ id, name }) => (
        <Tick key={id} isOn={chosen.value.includes(id)} onChange={(isOn) => set(id, isOn)}>
          {name}
        </Tick>
      ))}
    </fieldset>
  );
}

function Tick(props: { isOn: boolean; onChange(isOn: boolean): void; children: ComponentChildren }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}
