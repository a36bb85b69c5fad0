import type * as vscode from "vscode";
import { type Choice, type Counts, type Listed, repeatId, type Selection } from "./protocol";
import type { Server } from "./server";
import { label, tally } from "./text";

/** One thing that can be done to a selection, as a row of a quick pick. */
export interface Offer extends vscode.QuickPickItem {
  description: string;
  choice: Choice;
}

/** What would change something in the selection, best first. */
export async function offersFor(
  server: Server,
  selection: Selection,
  token?: vscode.CancellationToken,
): Promise<Offer[]> {
  const { transforms } = await server.call("list", selection, token);
  return transforms.flatMap(offersOf);
}

/** Such as "12 to change, 2 unsure". */
export function effectOf({ sure, unsure, unmatched }: Counts, guesses: boolean): string {
  return tally({ "to change": guesses ? sure + unsure : sure, [guesses ? "of them guessed" : "unsure"]: unsure, unmatched });
}

function offersOf({ id, label: name, counts, before, after }: Listed): Offer[] {
  const title = id === repeatId ? name : `Apply ${label(name)}`;
  // The row cuts off its end, which must not be all of the result.
  const detail = `${label(before).replace(/^(.{36}).{2,}$/su, "$1…")}  →  ${label(after)}`;
  const offers: Offer[] = [];
  if (counts.sure > 0) {
    offers.push({ label: title, description: effectOf(counts, false), detail, choice: { transform: id } });
  }
  if (counts.unsure > 0) {
    offers.push({
      label: `${title} with guesses`,
      description: effectOf(counts, true),
      detail: counts.sure > 0 ? undefined : detail,
      choice: { transform: id, guesses: true },
    });
  }
  return offers;
}
