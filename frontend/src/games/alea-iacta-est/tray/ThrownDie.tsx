/** A die that rolls into the tray as a cube, and then lies flat. */

import { useSignal } from "@preact/signals";
import type { Colour } from "../../../net/types.gen";
import { timeScale } from "../../../ui/motion";
import { Die } from "../pieces/Die";
import "./thrown-die.css";

type Props = { colour: Colour | undefined; face: number; index: number; isFresh: boolean };

/** The four faces around one, with opposite faces two apart. */
function sidesOf(face: number): number[] {
  const [a = 1, b = 2] = [1, 2, 3].filter((each) => each !== face && each !== 7 - face);
  return [a, b, 7 - a, 7 - b];
}

export function ThrownDie({ colour, face, index, isFresh }: Props) {
  const isRolling = useSignal(isFresh && timeScale() > 0);
  if (!isRolling.value) return <Die colour={colour} face={face} at={`roll/${index}`} />;
  return (
    <span
      class="alea-cube"
      style={{ "--nth": index, "--spin": ((index * 5 + face) % 4) - 1.5, "--speed": timeScale() }}
      onAnimationEnd={() => (isRolling.value = false)}
    >
      <Die colour={colour} face={face} at={`roll/${index}`} />
      {[...sidesOf(face), 7 - face].map((side) => (
        <Die key={side} colour={colour} face={side} />
      ))}
    </span>
  );
}
