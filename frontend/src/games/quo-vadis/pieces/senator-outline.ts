/** A senator piece, 36 wide and 46 tall around its middle. The cover and the board both draw it. */
export const TOGA = "M-15 22q-3 0-2.5-4Q-15 6-13-1q1.5-7 9-8.5h8Q11.5-8 13-1q2 7 4.5 19q.5 4-2.5 4z";
export const HEAD = { cy: -15.5, r: 7.5 };
