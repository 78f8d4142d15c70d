/** The shapes that the server sends. web/draw/frame.py explains frames. */

type Point = [number, number];

interface Frame {
  caption: string;
  marks?: Record<string, string[]>;
  tokens?: Record<string, string>;
  texts?: Record<string, string>;
  via?: [track: string, from: number, to: number][];
  focus?: string;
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
  root: string;
  source: Source;
  walk: Walk | null;
  frame: Frame;
}
