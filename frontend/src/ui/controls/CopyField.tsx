import check from "icon:lucide/check";
import copyIcon from "icon:lucide/copy";
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../texts/en.ftl";
import { Button } from "./Button";

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard API needs HTTPS; the old command does not.
    return document.execCommand("copy");
  }
}

/** A read-only field with a button that copies its text. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal<"copied" | "refused" | null>(null);
  async function copy() {
    outcome.value = field.current && (await copyFrom(field.current)) ? "copied" : "refused";
  }
  return (
    <div>
      <div class="field-row">
        <input
          ref={field}
          class="field"
          readOnly
          aria-label={label}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon={outcome.value === "copied" ? check : copyIcon} onClick={copy} aria-live="polite">
          {outcome.value === "copied" ? t("copied") : t("copy")}
        </Button>
      </div>
      {outcome.value === "refused" && <p class="hint">{t("copyByHand")}</p>}
    </div>
  );
}
