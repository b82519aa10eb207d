// What the page can ask of the engine, and what comes back. engine/exports.cpp serves each request.

export type Puzzle = "seats" | "patrol";
export type Neighbors = "adjacent" | "sight";

/** Counted from 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `text` is as the puzzles write it: ASCII, with a line feed after each row. */
export interface GridMap extends Size {
  puzzle: Puzzle;
  text: string;
}

export interface Seating {
  neighbors: Neighbors;
  rule: string;
}

export interface Recipe extends Size {
  puzzle: Puzzle;
  seed: number;
  style: string;
}

export interface SeatsResult {
  fate: "settles" | "oscillates" | "stopped";
  rounds: number;
  period: number;
  occupied: number;
}

export interface SeatsAnswers {
  puzzle: "seats";
  /** Parts 1 and 2, then the chosen seating if it is neither. */
  runs: SeatsResult[];
  /** The run that the film shows. */
  shown: number;
}

export interface PatrolAnswers {
  puzzle: "patrol";
  fate: "leaves" | "loops";
  visited: number;
  loopObstructions: number;
  heading: string;
  steps: number;
  loopSteps: number;
}

export type Answers = SeatsAnswers | PatrolAnswers;

export interface Film {
  /** The frames run from 0, the input, to this one. */
  last: number;
  /** The round or step of the last frame. */
  endTime: number;
  durationMs: number;
  /** A frame must stay for this long, so that nothing flashes. */
  shortestBeatMs: number;
}

/** The pixels along one cell and the cells along one pixel. One of them is 1. */
export interface Zoom {
  pixels: number;
  cells: number;
}

/** A part of the map, from `corner`, as a picture of that many pixels. */
export interface Viewport extends Size {
  zoom: Zoom;
  corner: Cell;
}

/** The seats that a seat sees, or the corners of the loop that an obstruction causes. */
export type Probe = { sees: Cell[] } | { loop: Cell[]; steps: number };

export interface Match {
  name: string;
  added: Cell[];
  missed: Cell[];
}

export interface Diagnosis {
  verdict: "correct" | "too-high" | "too-low" | "no-answer";
  paragraphs: { kind: "statement" | "detail" | "picture"; text: string }[];
  matches: Match[];
}

/** A map's text. A file goes as bytes, so that the engine can tell what is wrong with them. */
interface WithText {
  text: string | Uint8Array;
}

export interface Requests {
  read(request: WithText & { puzzle: Puzzle | null }): { map: GridMap; skippedLines: number[] };
  generate(request: Recipe): GridMap;
  rule(request: { rule: string } | { crowd: number }): { rule: string; crowd: number | null };
  why(request: WithText & { part: number; answer: number; reveal: boolean }): Diagnosis;
  tones(request: object): Record<string, [number, number, number]>;
  solve(request: GridMap & Seating): Answers;

  // These are about the map of the latest `solve`.
  film(request: object): Film;
  paint(request: Viewport & { frame: number }): { time: number; bytes: Uint8ClampedArray };
  probe(request: { cell: Cell }): Probe | null;
  next(request: { from: Cell; backwards: boolean }): Cell | null;
}

/** A place in a text, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

export interface Call {
  name: keyof Requests;
  request: object & Partial<WithText>;
}

/** A worker answers its calls in order, each with any number of reports and then one reply. */
export type Reply = { value: unknown } | { error: string; place?: Place };
export type Message = Reply | { progress: number };
