/** A patrician's portrait. The province decides the face and the hair, and the value how richly they are dressed. */

import type { Components, Patrician } from "../types.gen";

const SKINS = ["#f6d3b3", "#f2c6a0", "#e2b183", "#a9703f", "#d9a06c", "#efc39b", "#7d4e2c", "#e8bd92"];
const HAIRS = ["#b4501e", "#e3bd5a", "#3a2414", "#14100c", "#1f1610", "#d8d4cc", "#14100c", "#6d4422"];

/** What lies behind the head, and what lies over the face. */
type Hair = [behind: string, before: string];

const PARTED = "M13 19q-1-10 7-10t7 10q-5-2-7-6-2 4-7 6z";
const FRINGE = "M12.5 17q-1-9 7.5-9t7.5 9l-2-4h-11z";
const WOMEN: Hair[] = [
  ["M11 18a9 10 0 0 1 18 0q0 8 4 14H7q4-6 4-14z", PARTED],
  ["M11.5 18a8.5 10 0 0 1 17 0z", `${PARTED}M11 17h3.5l-1 21-3-2zM29 17h-3.5l1 21 3-2z`],
  ["M20 9a4 4 0 1 1 .1 0zM11.5 21a8.5 12 0 0 1 17 0z", PARTED],
  ["M10 16a10 8 0 0 1 20 0l1 12H9z", "M12 16q0-8 8-8t8 8z"],
  [
    "M10 21a4 4 0 0 1-1-7 4 4 0 0 1 3-6 5 5 0 0 1 8-3 5 5 0 0 1 8 3 4 4 0 0 1 3 6 4 4 0 0 1-1 7z",
    "M13 16q7-9 14 0V9H13z",
  ],
  ["M12 21a8 12 0 0 1 16 0zM30 25a4 4 0 1 1 .1 0z", "M13 20q-1-11 7-11t7 9q-9 0-11-5z"],
];
const MEN: Hair[] = [
  ["M11 17a9 9 0 0 1 18 0l1 9H10z", `${FRINGE}M14 26q1-5 6-4.5 5-.5 6 4.5-3-3-6-3t-6 3z`],
  ["M11.5 17a8.5 9 0 0 1 17 0v6h-17zM27 10a3 3 0 1 1 .1 0z", `${FRINGE}M13 19l4 3h6l4-3q0 9-7 13-7-4-7-13z`],
  ["M12 19a3 3 0 0 1-1-6 4 4 0 0 1 4-5 5 4 0 0 1 10 0 4 4 0 0 1 4 5 3 3 0 0 1-1 6z", FRINGE],
  ["", "M18.5 25.5h3v5h-3z"],
  ["", `${FRINGE}M13 18l4 6.5h6l4-6.5q0 9-7 9.5-7-.5-7-9.5z`],
  ["", "M12 20q-1-6 3-8l-.5 7zM28 20q1-6-3-8l.5 7z"],
];

export function Bust({ components, patrician }: { components: Components; patrician: Patrician }) {
  const { colour, sex, value } = patrician;
  const look = Math.max(0, components.colours.indexOf(colour));
  const rank = components.patrician_values.filter((each) => each < value).length;
  const isWoman = sex === "woman";
  const styles = isWoman ? WOMEN : MEN;
  const [behind, before] = styles[(look + rank * 2) % styles.length] ?? [];
  const [skin, hair] = [SKINS[look % SKINS.length], HAIRS[look % HAIRS.length]];

  return (
    <svg viewBox="2 2 36 38" aria-hidden="true">
      <path fill={hair} d={behind} />
      <path
        class="robe"
        d={isWoman ? "M6 42q0-11 10-12.5h8Q34 31 34 42z" : "M2 42q0-12 13-13.5h10Q38 30 38 42z"}
      />
      {rank > 0 && <path class="sash" d="M25 29l6 1.5Q26 39 17 42H8q12-3 17-13" />}
      <path fill={skin} d="M13 17a7 8 0 0 1 14 0q0 5.5-4 8v4.5L20 34l-3-4.5V25q-4-2.5-4-8z" />
      <path class="features" d="M17.2 17.5v.4M22.8 17.5v.4" />
      <path class="mouth" d="M18.2 22.5q1.8 1.2 3.6 0" />
      <path fill={hair} d={before} />
      {rank > 0 && isWoman && <path class="gold" d="M15.5 29.5q4.5 6 9 0M12.5 21v2M27.5 21v2" />}
      {rank > 1 && (
        <path
          class={isWoman ? "gold" : "gold wreath"}
          d={isWoman ? "M13 12l3-4 2 1.5 2-4 2 4 2-1.5 3 4" : "M12 15q1-5 6-5M28 15q-1-5-6-5"}
        />
      )}
    </svg>
  );
}
