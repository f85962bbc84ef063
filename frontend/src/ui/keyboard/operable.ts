import { meaning } from "../taps/meaning";

type Behaviour = {
  pressed: boolean;
  press(): void;
  /** What Enter and Space do, if not the same as a click. */
  enter?: () => void;
  onOtherKey?(event: KeyboardEvent): void;
};

/** Spread onto an SVG shape, which then works as a toggle button does. */
export function operable({ pressed, press, enter = press, onOtherKey }: Behaviour) {
  return {
    role: "button" as const,
    "aria-pressed": pressed,
    // Pressing it again puts the piece down, or makes the move.
    ...meaning(pressed),
    onClick: press,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return onOtherKey?.(event);
      event.preventDefault();
      enter();
    },
  };
}
