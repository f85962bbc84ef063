import { language } from "../../i18n/language";
import { pips } from "../../ui/pieces/pips";
import type { Tally } from "./tally";
import { t } from "./texts/en.ftl";

const [WIDTH, HEIGHT] = [400, 190];
const [TOP, BOTTOM] = [20, 152];
const FACE = 28;

/** A bar chart of how often each outcome came up, against how often it was expected. */
export function TallyChart({ tally: { of, total, bars } }: { tally: Tally }) {
  const highest = Math.max(...bars.flatMap(({ seen, expected }) => [seen, expected]));
  const y = (count: number) => BOTTOM - (count / highest) * (BOTTOM - TOP);
  const slot = WIDTH / bars.length;
  const rounded = new Intl.NumberFormat(language.value, { maximumFractionDigits: 1 }).format;
  const spoken = bars.map(({ seen, expected }, index) =>
    t("bar", { name: index + 1, seen, expected: rounded(expected) }),
  );
  return (
    <figure class="tally">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${t(`chart-${of}`)}. ${spoken.join("; ")}`}
      >
        {bars.map(({ seen, expected }, index) => (
          <g key={index} transform={`translate(${(index + 0.5) * slot} 0)`}>
            <rect
              class="tally-bar"
              x={-0.3 * slot}
              y={y(seen)}
              width={0.6 * slot}
              height={BOTTOM - y(seen)}
            />
            <line
              class="tally-expected"
              x1={-0.42 * slot}
              x2={0.42 * slot}
              y1={y(expected)}
              y2={y(expected)}
            />
            <text class="tally-count" y={y(Math.max(seen, expected)) - 6}>
              {seen}
            </text>
            {of === "dice" && bars.length === 6 ? (
              <g class="tally-face" transform={`translate(${-FACE / 2} ${BOTTOM + 7}) scale(${FACE / 40})`}>
                <rect width={40} height={40} rx={8} />
                <path d={pips(index + 1)} />
              </g>
            ) : (
              <text y={BOTTOM + 22}>{of === "dice" ? index + 1 : t("fifth", { n: index + 1 })}</text>
            )}
          </g>
        ))}
        <line x2={WIDTH} y1={BOTTOM} y2={BOTTOM} />
      </svg>
      <figcaption class="hint">{t(`caption-${of}`, { total })}</figcaption>
    </figure>
  );
}
