import * as vscode from "vscode";
import { TextDocument, type TextEdit } from "vscode-languageserver-textdocument";

const scheme = "tdx-preview";
let previewCount = 0;

/** Shows the edit as a diff, and returns whether the user wants it. */
export async function confirmWithDiff(
  document: vscode.TextDocument,
  edits: TextEdit[],
  title: string,
): Promise<boolean> {
  const result = TextDocument.applyEdits(TextDocument.create("", "", 0, document.getText()), edits);
  // VS Code keeps a closed document for a while, so each preview needs a URI of its own.
  const uri = vscode.Uri.from({ scheme, path: document.uri.path, query: String(++previewCount) });
  const provider = vscode.workspace.registerTextDocumentContentProvider(scheme, {
    provideTextDocumentContent: () => result,
  });
  try {
    await vscode.commands.executeCommand("vscode.diff", document.uri, uri, "tdx preview", { preview: false });
    // The question stays up while the user scrolls through the diff.
    const options = { placeHolder: title, ignoreFocusOut: true };
    return (await vscode.window.showQuickPick(["Apply", "Cancel"], options)) === "Apply";
  } finally {
    await closeDiff(uri);
    provider.dispose();
  }
}

async function closeDiff(modified: vscode.Uri): Promise<void> {
  const tabs = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(
      ({ input }) => input instanceof vscode.TabInputTextDiff && input.modified.toString() === modified.toString(),
    );
  await vscode.window.tabGroups.close(tabs);
}
