/** As in web/maze/picture_reading/result.py. */
interface Tracing {
  text: string;
  blocks: boolean;
  corners: number[][];
  xs: number[];
  ys: number[];
  doubtful: number[][];
  doubts: string[];
}

interface FloorTracing {
  text: string;
  threads: number[][][];
  dead_ends: number[][];
  start: number[] | null;
  goal: number[] | null;
  corridor: number;
  doubtful: number[][];
  doubts: string[];
}

interface Review {
  picture: string;
  tracing: Tracing | FloorTracing | null;
  refusal: string;
}

interface Mend {
  row: number;
  column: number;
  sign: string;
}

/** One thing that a person did to a maze off the square grid. */
interface FloorEdit {
  stroke?: { points: number[][]; wall: boolean };
  start?: number[];
  goal?: number[];
}

/** The lines of each path of an overlay, by its class. */
type Shapes = Record<string, number[][][]>;

/** How the dialog reaches the server. A refusal is an answer too. */
interface Reader {
  read(file: Blob, hints: object): Promise<Partial<Review>>;
  cancel(): void;
  report(error: unknown): void;
}

interface KeptPicture {
  file: Blob;
  review: Review;
  mends: Mend[];
  edits?: FloorEdit[];
}
