// What the server sends, as engine/remote/view_json.cpp writes it.

export interface Item {
  kind: "text" | "button" | "toggle" | "number" | "select" | "die" | "card" | "bars" | "picture";
  label: string;
  name?: string;
  badge?: string;
  small?: string;
  said?: string;
  opens?: string;
  tint?: string;
  on?: boolean;
  refusal?: string;
  value?: number;
  least?: number;
  most?: number;
  options?: string[];
  percents?: number[];
}

export interface Section {
  arrangement: string;
  heading: string;
  items: Item[];
}

export interface Sheet {
  title: string;
  sections: Section[];
}

export interface Banner {
  headline: string;
  detail: string;
  items: Item[];
  aside: string;
  hint: string;
  news: Item[];
  warning: string;
  tint: string;
  why: string;
}

/** East and south by turns, in map units. */
export type Points = number[];
export type Shape = [
  kind: "stroke" | "fill" | "disc" | "label",
  colour: string,
  size: number,
  points: Points,
  text: string,
];

export interface Reach {
  wash: string;
  ink: string;
  patches: Points[];
  edges: Points[];
}

export interface Grip {
  control: string;
  mode: string;
  outline: Points;
  middle: Points;
}

export interface TouchMap {
  width: number;
  height: number;
  ground: number;
  shapes: Shape[];
  reaches: Reach[];
  focus: Points;
  modes: Item[];
  grips: Grip[];
}

export interface Ground {
  ground: number;
  shapes: Shape[];
}

export interface View {
  revision: number;
  step: number;
  game: number;
  title: string;
  progress: string;
  rosterTab: string;
  banner: Banner;
  speech: string;
  hadCombat?: boolean;
  /** Dice or cards. */
  awaitsAnswer?: boolean;
  back: Item | null;
  buttons: Item[];
  form: Sheet;
  wants: "now" | "map";
  map: TouchMap | null;
}

/** The answer to a tap, a line or a pin. */
export interface Outcome {
  ok: boolean;
  error?: string;
  text?: string;
  step?: number;
  revision?: number;
}

export interface Tap {
  revision: number;
  sheet: string;
  control: string;
  value?: number;
  nudge?: number;
  east?: number;
  south?: number;
  toEast?: number;
  toSouth?: number;
  within?: number;
}

export interface Point {
  x: number;
  y: number;
}
