import type { Colour } from "../../../net/types.gen";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS } from "../../../ui/pieces/Emblem";
import { pips } from "../../../ui/pieces/pips";
import { facesInWords } from "./names";
import "./pieces.css";

/** Without a face, a die shows its owner's emblem. */
export function Die({ colour, face }: { colour: Colour | undefined; face?: number }) {
  return (
    <span class="alea-die" data-colour={colour}>
      {face ? (
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <path d={pips(face)} />
        </svg>
      ) : (
        colour && <Icon art={EMBLEMS[colour]} size="70%" />
      )}
    </span>
  );
}

export function Dice({ colour, faces }: { colour: Colour | undefined; faces: readonly number[] }) {
  return (
    <span class="alea-dice" role="img" aria-label={facesInWords(faces)}>
      {faces.map((face, index) => (
        <Die key={index} colour={colour} face={face} />
      ))}
    </span>
  );
}
