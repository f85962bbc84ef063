import { roman } from "../../../ui/pieces/roman";

/** The numerals of the places in the Senate that a seat has taken. */
export function placesOf(senate: (number | null)[], seat: number): string[] {
  return senate.flatMap((each, index) => (each === seat ? [roman(index + 1)] : []));
}
