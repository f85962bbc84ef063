import type { Colour } from "../../../net/types.gen";
import { place } from "../../../table/animation/cues";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS } from "../../../ui/pieces/Emblem";
import { pips } from "../../../ui/pieces/pips";
import { facesInWords } from "./names";
import "./pieces.css";

/** Without a face, a die shows its owner's emblem. `at` names it as a place for flights. */
export function Die({ colour, face, at }: { colour: Colour | undefined; face?: number; at?: string }) {
  return (
    <span class="alea-die" data-colour={colour} {...(at && place(at))}>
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

/** With `at`, each die is the place of that name and its index. */
export function Dice({
  colour,
  faces,
  at,
}: {
  colour: Colour | undefined;
  faces: readonly number[];
  at?: string;
}) {
  return (
    <span class="alea-dice" role="img" aria-label={facesInWords(faces)}>
      {faces.map((face, index) => (
        <Die key={index} colour={colour} face={face} at={at && `${at}/${index}`} />
      ))}
    </span>
  );
}
