import * as vscode from "vscode";
import { activeEditor } from "./documents";
import type { Server } from "./server";

/** Shows the new text of each suggested site faintly after its line. */
export function showSuggestions(): vscode.Disposable {
  const after = { color: new vscode.ThemeColor("editorGhostText.foreground"), fontStyle: "italic", margin: "0 0 0 2em" };
  const faint = vscode.window.createTextEditorDecorationType({ after });
  const refresh = (): void => {
    for (const editor of vscode.window.visibleTextEditors) {
      editor.setDecorations(faint, decorationsOf(editor.document));
    }
  };
  return vscode.Disposable.from(
    faint,
    vscode.languages.onDidChangeDiagnostics(refresh),
    vscode.window.onDidChangeVisibleTextEditors(refresh),
  );
}

function decorationsOf(document: vscode.TextDocument): vscode.DecorationOptions[] {
  // The client library keeps the protocol's `data` on its diagnostics.
  const diagnostics: (vscode.Diagnostic & { data?: string })[] = vscode.languages.getDiagnostics(document.uri);
  return diagnostics
    .filter(({ source, code, range }) => source === "tdx" && code === "repeat" && range.start.line < document.lineCount)
    .map(({ range, data }) => {
      const { end } = document.lineAt(range.start.line).range;
      return { range: new vscode.Range(end, end), renderOptions: { after: { contentText: `→ ${data ?? ""}` } } };
    });
}

/** Accepts all the suggested sites, or the next one, and then goes to the one after it. */
export async function acceptSuggestion(server: Server, all: boolean): Promise<void> {
  const editor = activeEditor();
  const { line, character } = editor.selection.active;
  const { next } = await server.call("accept", { uri: editor.document.uri.toString(), position: { line, character }, all });
  if (next) {
    editor.selection = new vscode.Selection(next.line, next.character, next.line, next.character);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}
