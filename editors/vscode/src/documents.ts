import * as vscode from "vscode";
import type { Position } from "vscode-languageclient";
import type { Selection } from "./protocol";

/** Read-only views stay hidden from the server: an old revision of a tdx file must not offer its transforms. */
export function isEditable({ uri: { scheme } }: vscode.TextDocument): boolean {
  return (
    ["file", "untitled", "vscode-notebook-cell"].includes(scheme) ||
    vscode.workspace.fs.isWritableFileSystem(scheme) === true
  );
}

export function activeEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isEditable(editor.document)) {
    throw new Error("Put the cursor in a text that you can edit first.");
  }
  return editor;
}

export function selectionOf({ document, selections }: vscode.TextEditor): Selection {
  const plain = ({ line, character }: vscode.Position): Position => ({ line, character });
  return {
    uri: document.uri.toString(),
    version: document.version,
    ranges: selections.map(({ start, end }) => ({ start: plain(start), end: plain(end) })),
  };
}

/** Shows a document outside the active editor group, so that the user's text stays in view. */
export async function showBeside(uri: vscode.Uri, selection?: vscode.Range): Promise<void> {
  const visible = vscode.window.visibleTextEditors.find((e) => e.document.uri.toString() === uri.toString());
  const viewColumn = visible?.viewColumn ?? vscode.ViewColumn.Beside;
  await vscode.window.showTextDocument(uri, { viewColumn, selection, preview: false });
}
