import helmet from "icon:game-icons/centurion-helmet";
import dolphin from "icon:game-icons/dolphin";
import temple from "icon:game-icons/greek-temple";
import oak from "icon:game-icons/oak-leaf";
import bolt from "icon:game-icons/power-lightning";
import wolf from "icon:game-icons/wolf-head";
import type { Colour, SeatView } from "../../net/types.gen";
import { Icon, type IconArt } from "../Icon";
import "./emblem.css";

/** An emblem for each colour, so that colour is never the only sign of a player. */
export const EMBLEMS: Record<Colour, IconArt> = {
  red: helmet,
  blue: dolphin,
  yellow: bolt,
  green: oak,
  purple: wolf,
  white: temple,
};

/** A player's token, sized by the text around it. */
export function Emblem({ colour }: { colour: Colour }) {
  return (
    <span class="emblem" data-colour={colour}>
      <Icon art={EMBLEMS[colour]} size="68%" />
    </span>
  );
}

/** A player in running text: emblem and name, in their colour. */
export function SeatName({ seat }: { seat: SeatView | undefined }) {
  if (!seat) return null;
  return (
    <span class="seat-name" data-colour={seat.colour}>
      <Emblem colour={seat.colour} />
      <bdi>{seat.name}</bdi>
    </span>
  );
}
