const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/** Writes 1 to 39 in Roman numerals, which covers every piece. Other numbers stay in digits. */
export function roman(n: number): string {
  return n > 0 && n < 40 ? "X".repeat(n / 10) + UNITS[n % 10] : String(n);
}
