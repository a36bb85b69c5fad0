import type * as vscode from "vscode";
import type { Choice, Listed, Selection } from "./protocol";
import type { Server } from "./server";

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

function offersOf({ id, offers }: Listed): Offer[] {
  return offers.map(({ guesses, action, preview, effect }) => ({
    label: action,
    description: effect,
    detail: preview,
    choice: { transform: id, guesses },
  }));
}
