const LEAF = "M0 0C5-4 6-12 0-20C-6-12-5-4 0 0";
const RADIUS = 44;
/** Degrees from the bottom, at which the pairs of leaves sit on each branch. */
const PAIRS = [14, 33, 52, 70, 87, 103, 118, 132];
const TIP = 143;

function Branch() {
  const at = (angle: number) => `rotate(${angle}) translate(0 ${RADIUS}) scale(${1.05 - angle / 450})`;
  return (
    <>
      <path
        d="M12 50Q6 45-4 43.8A44 44 0 0 1-26.5-35.1"
        fill="none"
        stroke="currentColor"
        stroke-width="1.4"
      />
      {PAIRS.map((angle) => (
        <g key={angle} transform={at(angle)}>
          <path d={LEAF} transform="rotate(-116)" />
          <path d={LEAF} transform="rotate(-46)" opacity="0.75" />
        </g>
      ))}
      <path d={LEAF} transform={`${at(TIP)} rotate(-82)`} />
    </>
  );
}

/** A laurel wreath that fills its box, with room in the middle. */
export function Wreath() {
  return (
    <svg class="wreath" viewBox="-58 -58 116 116" fill="currentColor" aria-hidden="true">
      <Branch />
      <g transform="scale(-1 1)">
        <Branch />
      </g>
    </svg>
  );
}
