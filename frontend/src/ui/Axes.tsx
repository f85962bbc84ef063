import "./axes.css";

type Props = { left: number; right: number; ticks: number[]; y(value: number): number; ends: string[] };

/** Within a line chart's SVG: a labelled line at each tick, and below them the names of the two ends. */
export function Axes({ left, right, ticks, y, ends }: Props) {
  const below = y(Math.min(...ticks)) + 18;
  return (
    <g class="axes">
      {ticks.map((tick) => (
        <g key={tick}>
          <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
          <text x={left - 6} y={y(tick) + 4} text-anchor="end">
            {tick}
          </text>
        </g>
      ))}
      <text x={left} y={below}>
        {ends[0]}
      </text>
      <text x={right} y={below} text-anchor="end">
        {ends[1]}
      </text>
    </g>
  );
}
