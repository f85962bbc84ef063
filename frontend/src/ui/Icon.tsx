/** What `import art from "icon:SET/NAME"` gives: `game-icons` for pieces, `lucide` for controls. */
export type IconArt = { body: string; grid: number };

type Props = {
  art: IconArt;
  /** Without a label the icon is decoration, hidden from screen readers. */
  label?: string;
  size?: number | string;
  /** The top left corner, for an icon inside another SVG. */
  x?: number;
  y?: number;
  class?: string;
};

export function Icon({ art, label, size = "1.2em", x, y, class: extra = "" }: Props) {
  return (
    <svg
      class={`icon ${extra}`}
      viewBox={`0 0 ${art.grid} ${art.grid}`}
      width={size}
      height={size}
      x={x}
      y={y}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
      dangerouslySetInnerHTML={{ __html: art.body }}
    />
  );
}
