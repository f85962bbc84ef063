/** Three raised fingers. */
export function Cover() {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="180" fill="#741c14" />
      <path d="M125 130V65m35 65V50m35 80V65" stroke="#ecc877" stroke-width="22" stroke-linecap="round" />
    </svg>
  );
}
