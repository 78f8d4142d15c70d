/** The shapes that the server sends, and that the player asks for. See web/render/frame.py. */

type Point = [number, number];

interface Frame {
  caption: string;
  marks?: Record<string, string[]>;
  tokens?: Record<string, string>;
  texts?: Record<string, string>;
  via?: [track: string, from: number, to: number][];
  flights?: [parts: string, from: string, to: string][];
  focus?: string;
  visits?: string[];
  /** The words of the caption that could name nodes. */
  names?: string[];
  hint?: string;
  start?: number | string;
  goal?: number | string | null;
}

interface Source {
  puzzle: string;
  text: string;
  [option: string]: string | number | boolean;
}

interface Walk {
  id: string;
  url: string;
  version: number;
  step: number;
  steps: number;
  yours: boolean;
  receipt: string;
  frame: Frame;
}

interface Boot {
  source: Source;
  walk: Walk | null;
  frame: Frame;
}

/** What a story is made from. */
interface Draft {
  walk?: string;
  lesson?: string;
  story?: string;
}

interface TimelineBoot {
  step: string;
  length: string;
  frames: Frame[];
  /** The step of the first of these frames. */
  first?: string;
  /** Where to fetch the others. */
  more?: string;
  draft?: Draft;
  table?: MoveTable | null;
}

interface MoveTable {
  first: Frame;
  moves: Record<string, [back: Frame, forward: Frame]>;
}

/** Steps are BigInts, since a lesson can have more than a number can count. */
type Position = { step: bigint; last: bigint; frame: Frame };

/** A source of steps for the player. */
interface Steps {
  position: Position;
  /** Whether all its steps were there from the start. */
  recorded?: boolean;
  /** Whether moves are still on their way. */
  busy?: boolean;
  /** Done when no move is left waiting. A scrubbed move may be dropped for the next. */
  send(move: string, scrubbed?: boolean): Promise<void>;
  /** Set by the player, and called at any time. `walked` steps led here; a jump has none. */
  onstep(position: Position, walked: number): void;
  /** Milliseconds for which playing rests after a move. */
  dwell(move: string): number;
  /** The frames that lead up to the position. */
  before?(count: number): Promise<Frame[]>;
}
