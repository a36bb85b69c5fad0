// The parts of docs/protocol.md that this client uses.
import type { Position, Range, TextEdit } from "vscode-languageclient";

export const repeatId = "@repeat";

export interface Selection {
  uri: string;
  version: number;
  ranges: Range[];
}

export interface Listed {
  id: string;
  label: string;
  rule: string;
  rewrites: boolean;
  offers: { guesses: boolean; action: string; preview: string; effect: string }[];
}

/** Which transform to run, and whether on the unsure records too. */
export interface Choice {
  transform: string;
  guesses?: boolean;
}

export interface Edit {
  name: string;
  edits: TextEdit[];
  effect: string;
  summary: string;
}

export interface Status {
  uri: string;
  name: string;
  rule: string;
  pattern: string;
  doubts: string;
  suggestion: string;
}

export interface Question {
  text: string;
  result?: string;
}

export interface Search {
  uri: string;
  transform: string;
}

export interface ReviewedFile {
  uri: string;
  name: string;
  version?: number;
  size: number;
  modified: number;
  sites: { range: Range; oldText: string; newText: string; doubt?: string }[];
}

export interface Commands {
  search: { argument: Search; result: { title: string; summary: string; files: ReviewedFile[]; skipped: string[] } };
  accept: { argument: { uri: string; position: Position; all: boolean }; result: { next?: Position } };
  answer: { argument: Question; result: unknown };
  explain: { argument: { uri: string; transform: string }; result: unknown };
  list: { argument: Selection | { uri: string }; result: { transforms: Listed[] } };
  edit: { argument: Selection & Choice; result: Edit };
  teach: { argument: Selection & { show: true; blocks: boolean }; result: unknown };
  save: { argument: { uri: string; name?: string; show: true }; result: unknown };
  dismiss: { argument: { uri: string }; result: unknown };
}
