import * as vscode from "vscode";
import { type LanguageClient, TextDocumentEdit, TextEdit, type WorkspaceEdit } from "vscode-languageclient/node";
import { confirmWithDiff } from "./preview";

/**
 * Makes an edit of the server's as one undo step, unless a document has changed since.
 * A large change to `document` is shown first; the result is false if the user declines it.
 */
export async function applyEdit(
  client: LanguageClient,
  document: vscode.TextDocument,
  edit: WorkspaceEdit,
  title: string,
): Promise<boolean> {
  const edits = (edit.documentChanges ?? [])
    .flatMap((change) =>
      TextDocumentEdit.is(change) && change.textDocument.uri === document.uri.toString() ? change.edits : [],
    )
    .filter((change) => TextEdit.is(change));
  if (
    isLarge(document, edits) &&
    client.validateWorkspaceEdit(edit) &&
    !(await confirmWithDiff(document, edits, title))
  ) {
    return false;
  }
  const converted = await client.protocol2CodeConverter.asWorkspaceEdit(edit);
  if (!client.validateWorkspaceEdit(edit) || !(await vscode.workspace.applyEdit(converted))) {
    throw new Error("Nothing was applied: the text has changed meanwhile, or is read-only.");
  }
  return true;
}

function isLarge(document: vscode.TextDocument, edits: TextEdit[]): boolean {
  const threshold = vscode.workspace.getConfiguration("tdx", document).get<number>("previewFrom", 0);
  const lines = edits.reduce((sum, { range }) => sum + range.end.line - range.start.line + 1, 0);
  return threshold > 0 && lines >= threshold;
}
