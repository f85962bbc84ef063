import { percent } from "../../i18n/format";
import type { SeatView } from "../../net/types.gen";
import { Emblem } from "../../ui/pieces/Emblem";
import { evenlyPicked } from "./scale";
import { t } from "./texts/en.ftl";

const MOST_ROWS = 11;

type Props = { seats: SeatView[]; course: number[][]; format?(figure: number): string };

/** The numbers behind a chart of the game's course, as a table that can be unfolded. */
export function ChartTable({ seats, course, format = String }: Props) {
  const last = course.length - 1;
  const moment = (index: number) =>
    index === 0 ? t("start") : index === last ? t("end") : t("partWay", { share: percent(index / last) });
  return (
    <details class="figures">
      <summary>{t("figures")}</summary>
      <table class="score-sheet">
        <thead>
          <tr>
            <td />
            {seats.map(({ colour, name }) => (
              <th key={colour} scope="col">
                <Emblem colour={colour} />
                <bdi class="one-line">{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {evenlyPicked(course.length, MOST_ROWS).map((index) => (
            <tr key={index}>
              <th scope="row">{moment(index)}</th>
              {course[index]?.map((figure, seat) => (
                <td key={seat}>{format(figure)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
