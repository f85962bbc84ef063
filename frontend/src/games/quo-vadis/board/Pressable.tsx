/** Makes a part of the board a button, with a tooltip and a target large enough for a finger. */

import type { ComponentChildren } from "preact";
import { tip } from "../../../ui/feedback/Tip";
import { operable } from "../../../ui/keyboard/operable";
import type { Box } from "../layout/path-routing";
import { followArrow } from "./arrow-keys";

/** Board units that make 44 px on a phone. */
const TARGET = 88;

type Props = {
  box: Box;
  round?: boolean;
  name: string;
  about: string;
  /** Only then is it a stop for the Tab key. The arrows reach all. */
  usable: boolean;
  pressed: boolean;
  /** `part` is what the pointer hit, and null for a key. */
  press(part: Element | null): void;
  children: ComponentChildren;
};

/** The button lies under the picture and not around it, so that the picture's figures are no part of its label. */
export function Pressable({ box, round, name, about, usable, pressed, press, children }: Props) {
  const [width, height] = [Math.max(TARGET, box.width), Math.max(TARGET, box.height)];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it passes a click on the picture to the button
    <g class="qv-pressable" {...tip(about)} onClick={({ target }) => press(target as Element)}>
      <rect
        class="qv-target"
        x={box.x - width / 2}
        y={box.y - height / 2}
        width={width}
        height={height}
        rx={round ? width / 2 : 0}
        tabindex={usable ? 0 : -1}
        aria-label={name}
        {...operable({ pressed, press: () => press(null), onOtherKey: followArrow })}
        onClick={undefined}
      />
      <svg overflow="visible" aria-hidden="true">
        {children}
      </svg>
    </g>
  );
}
