import type { Colour } from "../../net/types.gen";
import { Button } from "../controls/Button";
import { t } from "../texts/en.ftl";
import { EMBLEMS, Emblem } from "./Emblem";
import "./colour-choice.css";

type Props = { label: string; chosen: Colour | null; taken?: Colour[]; onChoose(colour: Colour): void };

/** A button for each of the players' colours. */
export function ColourChoice({ label, chosen, taken = [], onChoose }: Props) {
  return (
    <fieldset class="colours row">
      <legend class="label">{label}</legend>
      <div>
        {(Object.keys(EMBLEMS) as Colour[]).map((colour) => (
          <Button
            key={colour}
            tone="quiet"
            label={t(`colour-${colour}`)}
            aria-pressed={colour === chosen}
            disabled={taken.includes(colour)}
            onClick={() => onChoose(colour)}
          >
            <Emblem colour={colour} />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
