/** The facts in a frame of Hanoi: each disk's peg, and how far along the shortest way that is. */
interface Frame {
  state?: string;
  step?: string;
  count?: string;
  /** Where a part's move leads, if the move does not name the place itself. */
  targets?: Record<string, string>;
}
