import type { ComponentChildren } from "preact";

/** The `<hidden>` tag of a message: the rest of a button's name, which only screen readers get. */
export const hidden = (text: ComponentChildren) => <span class="visually-hidden">{text}</span>;
