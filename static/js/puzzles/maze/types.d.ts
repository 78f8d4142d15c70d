/** As in web/maze/pictures.py. */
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
