import * as vscode from "vscode";
import { activeEditor } from "./documents";
import type { Status } from "./protocol";
import type { Server } from "./server";
import { label, tally } from "./text";

/** Shows, for the active editor, the rule last applied and the lines that it left in doubt. */
export function showStatus(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left);
  item.name = "tdx";
  const statuses = new Map<string, Status>();
  const refresh = (): void => {
    const status = statuses.get(vscode.window.activeTextEditor?.document.uri.toString() ?? "");
    if (status) {
      describe(item, status);
      item.show();
    } else {
      item.hide();
    }
  };
  return vscode.Disposable.from(
    item,
    vscode.window.onDidChangeActiveTextEditor(refresh),
    server.onStatus((status) => {
      if (status.name === "") {
        statuses.delete(status.uri);
      } else {
        statuses.set(status.uri, status);
      }
      refresh();
    }),
    server.onStop(() => {
      statuses.clear();
      refresh();
    }),
  );
}

function describe(item: vscode.StatusBarItem, { name, rule, unsure, unmatched }: Status): void {
  const doubts = tally({ unsure, unmatched });
  const hint = doubts ? "Click to answer the next line in doubt." : "Click to apply a transform.";
  item.text = doubts ? `$(question) ${label(name)}: ${doubts}` : `$(check) ${label(name)}`;
  item.tooltip = `tdx rule: ${rule}\n\n${hint}`;
  item.command = doubts ? "tdx.nextDoubt" : "tdx.apply";
  item.backgroundColor = doubts ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
}

/** Goes to the next record that was left behind, and opens its answers. */
export async function answerNextDoubt(): Promise<void> {
  const editor = activeEditor();
  const starts = vscode.languages
    .getDiagnostics(editor.document.uri)
    .filter(({ source, code }) => source === "tdx" && (code === "unsure" || code === "unmatched"))
    .map(({ range }) => range.start)
    .sort((a, b) => a.compareTo(b));
  const next = starts.find((start) => start.isAfter(editor.selection.active)) ?? starts[0];
  if (!next) {
    void vscode.window.showInformationMessage("tdx: No line of this text is in doubt.");
    return;
  }
  await vscode.window.showTextDocument(editor.document, {
    viewColumn: editor.viewColumn,
    selection: new vscode.Range(next, next),
  });
  await vscode.commands.executeCommand("editor.action.codeAction", { kind: "quickfix", apply: "never" });
}
