// The parts of docs/protocol.md that this client uses.
import type { Range, TextEdit } from "vscode-languageclient";

export const repeatId = "@repeat";

export interface Selection {
  uri: string;
  version: number;
  ranges: Range[];
}

export interface Listed {
  id: string;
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
}

export interface Question {
  text: string;
  result?: string;
}

export interface Commands {
  answer: { argument: Question; result: unknown };
  explain: { argument: { uri: string; transform: string }; result: unknown };
  list: { argument: Selection; result: { transforms: Listed[] } };
  edit: { argument: Selection & Choice; result: Edit };
  teach: { argument: Selection & { show: true; blocks: boolean }; result: unknown };
  save: { argument: { uri: string; name?: string; show: true }; result: unknown };
  dismiss: { argument: { uri: string }; result: unknown };
}
