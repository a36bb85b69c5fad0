import type * as vscode from "vscode";
import { type Choice, type Listed, repeatId, type Selection } from "./protocol";
import type { Server } from "./server";
import { label, tally } from "./text";

/** One thing that can be done to a selection, as a row of a quick pick. */
export interface Offer extends vscode.QuickPickItem {
  description: string;
  choice: Choice;
}

/** What would change something in the selection, best first. */
export async function offersFor(server: Server, selection: Selection, token?: vscode.CancellationToken): Promise<Offer[]> {
  const { transforms } = await server.call("list", selection, token);
  return transforms.flatMap(offersOf);
}

function offersOf({ id, label: name, counts: { sure, unsure, unmatched }, before, after }: Listed): Offer[] {
  const title = id === repeatId ? name : `Apply ${label(name)}`;
  const detail = `${label(before)}  →  ${label(after)}`;
  const offers: Offer[] = [];
  if (sure > 0) {
    offers.push({ label: title, description: tally({ sure, unsure, unmatched }), detail, choice: { transform: id } });
  }
  if (unsure > 0) {
    offers.push({
      label: `${title} with guesses`,
      description: tally({ sure, guessed: unsure, unmatched }),
      detail: sure > 0 ? undefined : detail,
      choice: { transform: id, guesses: true },
    });
  }
  return offers;
}
