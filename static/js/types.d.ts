/** The shapes that the server sends. web/draw/frame.py explains frames. */

type Point = [number, number];

interface Frame {
  caption: string;
  marks?: Record<string, string[]>;
  tokens?: Record<string, string>;
  texts?: Record<string, string>;
  via?: [track: string, from: number, to: number][];
  flights?: [parts: string, from: string, to: string][];
  focus?: string;
  hint?: string;
  /** The rest are facts of one puzzle or another. */
  state?: string;
  step?: string;
  count?: string;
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
  root: string;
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

interface ReelBoot {
  step: string;
  length: string;
  frames: Frame[];
  /** The step of the first of these frames. */
  first?: string;
  /** Where to fetch the others. */
  more?: string;
  draft?: Draft;
  table?: { first: Frame; moves: Record<string, [back: Frame, forward: Frame]> } | null;
}
