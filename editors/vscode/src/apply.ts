import * as vscode from "vscode";
import { activeEditor, selectionOf } from "./documents";
import { applyEdit } from "./edits";
import { offersFor } from "./offers";
import type { Choice, Selection } from "./protocol";
import type { Server } from "./server";
import { message } from "./text";

/**
 * Transforms every selection as one undo step; with no choice, it asks for one.
 * The selection holds the document's version, so the server refuses it once the text has changed.
 */
export async function apply(
  server: Server,
  given?: Choice,
  editor = activeEditor(),
  selection = selectionOf(editor),
): Promise<void> {
  const choice = given ?? (await pick(server, selection));
  if (!choice) {
    return;
  }
  const { name, edits, effect, summary } = await server.call("edit", { ...choice, ...selection });
  if (edits.length === 0) {
    void vscode.window.showInformationMessage(message(summary));
    return;
  }
  const edit = { documentChanges: [{ textDocument: selection, edits }] };
  await applyEdit(await server.running(), editor.document, edit, `${name} (${effect})`);
}

export async function teach(server: Server, blocks = false): Promise<void> {
  await server.call("teach", { ...selectionOf(activeEditor()), show: true, blocks });
}

async function pick(server: Server, selection: Selection): Promise<Choice | undefined> {
  const offers = await offersFor(server, selection);
  const teaching = { label: "Teach a transform", description: "from the selected lines", choice: undefined };
  const placeHolder =
    offers.length > 0 ? "What should tdx do to the selection?" : "No transform fits the selection yet";
  const picked = await vscode.window.showQuickPick([...offers, teaching], { placeHolder, matchOnDetail: true });
  if (picked === teaching) {
    await teach(server);
  }
  return picked?.choice;
}
