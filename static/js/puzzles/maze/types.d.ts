/** As in web/maze/picture_reading/__init__.py. */
interface Tracing {
  text: string;
  blocks: boolean;
  corners: number[][];
  xs: number[];
  ys: number[];
  doubtful: number[][];
  doubts: string[];
}

interface Review {
  picture: string;
  tracing: Tracing | null;
  refusal: string;
}

interface Mend {
  row: number;
  column: number;
  sign: string;
}

interface KeptPicture {
  file: Blob;
  review: Review;
  mends: Mend[];
}
