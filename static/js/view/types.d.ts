/** What a view is told about its drawing. See web/render/drawing.py. */

type Box = [x: number, y: number, width: number, height: number];

interface Drawing {
  box: Box;
  places: Record<string, Point>;
  middles: Record<string, number>;
  ceiling?: number;
  jumps: string[];
  /** The frame in which the threads of a maze fly into this line. */
  flattening?: Frame;
  detail: Detail | null;
  strokes: Record<string, [units: number, kept: number, share: number, least: number]>;
  /** The views of a maze find most of their places by this. */
  outline?: Outline;
  /** The part of it that shows under the class `compact`. */
  compact?: Box;
  /** Whether its parts come without their ids. */
  brief?: boolean;
  line?: { row: number; rows: number };
  /** How far it may be drawn out, and whether it may be turned. */
  graph?: { stretch: number; turns: boolean };
}

interface Detail {
  font: number;
  room: number;
  pitch: number;
}

interface Outline {
  /** Of the node at each stop, with spaces between them. */
  names: string;
  walls: number[];
  ids: Record<
    "node" | "arc" | "corridor" | "segment" | "own" | "numbered" | "ends" | "junctions",
    string
  >;
}

interface Layout {
  /** Moves the parts. It may leave some of the height, and ask for a scale that shows only a part. */
  fit(width: number, height: number): { box: Box; height: number; scale?: number };
  place?(name: string): Point | undefined;
  make?(key: string): SVGElement[] | undefined;
  show?(window: Box): void;
  overview?: import("./line/overview.js").Overview;
}
