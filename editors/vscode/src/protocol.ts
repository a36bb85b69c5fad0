// The parts of docs/protocol.md that this client uses.
import type { Range, TextEdit } from "vscode-languageclient";

export const repeatId = "@repeat";

export interface Selection {
  uri: string;
  version: number;
  ranges: Range[];
}

export interface Counts {
  sure: number;
  unsure: number;
  unmatched: number;
}

export interface Listed {
  id: string;
  label: string;
  counts: Counts;
  before: string;
  after: string;
}

/** Which transform to run, and whether on the unsure records too. */
export interface Choice {
  transform: string;
  guesses?: boolean;
}

export interface Edit {
  name: string;
  edits: TextEdit[];
  counts: Counts;
  summary: string;
}

export interface Status {
  uri: string;
  name: string;
  rule: string;
  unsure: number;
  unmatched: number;
}

export interface Commands {
  list: { argument: Selection; result: { transforms: Listed[] } };
  edit: { argument: Selection & Choice; result: Edit };
  teach: { argument: Selection & { show: true }; result: unknown };
  save: { argument: { uri: string; name?: string; show: true }; result: unknown };
  dismiss: { argument: { uri: string }; result: unknown };
}
