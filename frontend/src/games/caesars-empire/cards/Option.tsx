import type { ComponentChildren, Ref } from "preact";
import { operable } from "../../../ui/keyboard/operable";

type Props = {
  title: string;
  /** What a screen reader says in place of the title and the figures. */
  words: string;
  pressed: boolean;
  /** True while the server has not been asked what it would give. */
  untried?: boolean;
  onPick(): void;
  /** Enter on the option that is picked already plays it. */
  onConfirm(): void;
  whenPressed: Ref<HTMLButtonElement>;
  children: ComponentChildren;
};

/** One of a card's chains or ways. */
export function Option({ title, words, pressed, untried, onPick, onConfirm, whenPressed, children }: Props) {
  return (
    <button
      type="button"
      class={untried ? "ce-untried" : undefined}
      ref={pressed ? whenPressed : null}
      {...operable({ pressed, press: onPick, enter: pressed ? onConfirm : onPick })}
    >
      <span class="visually-hidden">{words}</span>
      <b aria-hidden>{title}</b>
      <span aria-hidden>{children}</span>
    </button>
  );
}

export function scrollIntoView(option: HTMLElement | null) {
  option?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
