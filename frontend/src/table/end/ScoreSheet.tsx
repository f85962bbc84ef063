import { figure } from "../../i18n/format";
import type { Result, SeatView } from "../../net/types.gen";
import { Icon, type IconArt } from "../../ui/Icon";
import { Emblem } from "../../ui/pieces/Emblem";
import { roman } from "../../ui/pieces/roman";
import { t } from "./texts/en.ftl";

type Props = {
  seats: SeatView[];
  result: Result;
  categories: [name: string, { label: string; icon: IconArt }][];
  /** Null once all are counted. Until then the columns are in the order of the seats, which gives nothing away. */
  counted: number | null;
};

/** The final scores as a table, with a row for each category and a column for each player. */
export function ScoreSheet({ seats, result, categories, counted: soFarCounted }: Props) {
  const [done, counted] = [soFarCounted === null, soFarCounted ?? categories.length];
  const columns = seats
    .map((occupant, seat) => {
      const parts = result.breakdown[seat] ?? {};
      const soFar = categories.slice(0, counted).reduce((sum, [name]) => sum + (parts[name] ?? 0), 0);
      const rank = result.ranks[seat] ?? seats.length;
      const mark = done && rank === 1 ? "winner" : undefined;
      return { ...occupant, parts, rank, mark, total: done ? result.scores[seat] : soFar };
    })
    .sort((a, b) => (done ? a.rank - b.rank : 0));
  return (
    <table class="score-sheet" aria-busy={!done}>
      <thead>
        <tr>
          <td />
          {columns.map(({ colour, name, mark }) => (
            <th key={colour} scope="col" class={mark}>
              <Emblem colour={colour} />
              <bdi class="one-line">{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {categories.map(([name, { label, icon }], index) => (
          <tr key={name} class={index < counted ? "" : "uncounted"}>
            <th scope="row">
              <span>
                <Icon art={icon} /> {label}
              </span>
            </th>
            {columns.map(({ colour, parts, mark }) => (
              <td key={colour} class={mark}>
                {figure(parts[name] ?? 0)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr class="score-total">
          <th scope="row">{t("total")}</th>
          {columns.map(({ colour, total, mark }) => (
            <td key={colour} class={mark}>
              {figure(total ?? 0)}
            </td>
          ))}
        </tr>
        <tr class={`score-place ${done ? "" : "uncounted"}`}>
          <th scope="row">{t("place")}</th>
          {columns.map(({ colour, rank, mark }) => (
            <td key={colour} class={mark} aria-label={String(rank)}>
              {roman(rank)}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
