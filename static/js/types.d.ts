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
  lanes?: Record<string, Pick<Frame, "marks" | "texts">>;
  /** The words of the caption that could name nodes. */
  names?: string[];
  hint?: string;
  start?: number | string;
  goal?: number | string | null;
  /** In a level. */
  solved?: boolean;
  fewest?: number;
}

interface Source {
  puzzle: string;
  text: string;
  [option: string]: string | number | boolean;
}

/** The first visit to each part among the steps from `since` on. */
interface FootprintsJson {
  since: number;
  firsts: (readonly [part: string, step: number])[];
}

/** The frames after some moves, and after some more. See web/engine/lookahead.py. */
type Ahead = { [move: string]: { frame: Frame; blocked?: boolean; ahead?: Ahead } | undefined };

/** Where a walk stands, or is foreseen to. */
interface Standing {
  version: number;
  step: number;
  steps: number;
  frame: Frame;
  ahead?: Ahead;
}

interface Walk extends Standing {
  id: string;
  url: string;
  yours: boolean;
  receipt: string;
  level?: number;
  /** After a move, only what that has added. */
  footprints: FootprintsJson;
  /** In a poll's answer: the frames between the step last seen and this one, unless it jumped. */
  way?: Frame[];
  /** Only for its owner: the walk before it, and the steps at which Undo and Redo leave it. */
  parent?: string;
  ways?: Record<string, number[] | undefined>;
  origin?: Origin;
  followed?: boolean;
  /** Its owner has ended its following, and it stays as it is. */
  ended?: boolean;
}

/** How a walk's puzzle was made. See web/services/walks.py. */
interface Origin {
  typing: boolean;
  random?: Record<string, string | number | boolean>;
  picture?: string;
  left?: string;
}

interface PuzzleHistory {
  /** Whether "undo" or "redo" would now lead to another puzzle. */
  offers(move: string): boolean;
  /** Goes there, or else has the move made in its turn. */
  route(move: string, make: () => void): void;
}

interface Move {
  move: string;
  receipt: string;
}

interface Boot {
  source: Source;
  walk: Walk | null;
  frame: Frame;
  /** These two are for a puzzle that has no walk yet. */
  ahead?: Ahead;
  footprints?: FootprintsJson;
}

/** What a story is made from. */
interface Draft {
  walk?: string;
  lesson?: string;
  story?: string;
}

/** See web/engine/figure.py. */
interface FigureData {
  step: string;
  length: string;
  frames: Frame[];
  footprints?: FootprintsJson;
  /** The step of the first of these frames. */
  first?: string;
  /** The parts for each name that the prose links to. */
  named?: Record<string, string[]>;
  table?: import("./figure/table-rules.js").Table | null;
}

/** Steps are BigInts, since a lesson can have more than a number can count. */
type Position = { step: bigint; last: bigint; frame: Frame };

/** A source of steps for the player. */
interface Steps {
  position: Position;
  /** Whether all its steps were there from the start. */
  recorded?: boolean;
  /** Whether moves have been sent that the position does not show yet. */
  busy?: boolean;
  /** Done when no move is left waiting. A scrubbed move may be dropped for the next. */
  send(move: string, scrubbed?: boolean): Promise<void>;
  /** Set by the player, and called at any time. `walked` steps led here; a jump has none. */
  onstep(position: Position, walked: number): void;
  /** Milliseconds for which playing rests after a move. */
  dwell(move: string): number;
  /** The parts visited up to a step. The set may be changed by the next call. */
  footprints(step: bigint): import("./view/footprints.js").Visited;
  /** The frames that lead up to the position. */
  before?(count: number): Promise<Frame[]>;
}

/** A figure's CSS, which web/articles/site.py gives to figure/site.js. */
declare const SHADOW_STYLE: string;
