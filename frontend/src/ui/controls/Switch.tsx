import { useId } from "preact/hooks";
import "./setting.css";

type Props = {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
};

/** A labelled on-off switch. It shows `checked`, not the tap, and so moves only when the server agrees. */
export function Switch({ label, hint, checked, disabled, onChange }: Props) {
  const id = useId();
  return (
    <button
      type="button"
      class="setting switch"
      role="switch"
      aria-checked={checked}
      aria-labelledby={`${id}-label`}
      aria-describedby={hint && `${id}-hint`}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span>
        <span id={`${id}-label`} class="label">
          {label}
        </span>
        {hint && (
          <span id={`${id}-hint`} class="hint">
            {hint}
          </span>
        )}
      </span>
      <span class="switch-track" />
    </button>
  );
}
