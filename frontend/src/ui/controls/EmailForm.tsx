import type { ComponentProps } from "preact";
import { LineForm } from "./LineForm";

type Props = Pick<ComponentProps<typeof LineForm>, "label" | "action" | "onSubmit">;

/** Asks for an e-mail address, with the keyboard and the completion that suit one. */
export function EmailForm(props: Props) {
  return (
    <LineForm
      {...props}
      tone="plain"
      field={{ autocomplete: "email", autocapitalize: "none", inputMode: "email", placeholder: props.label }}
    />
  );
}
