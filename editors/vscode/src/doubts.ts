import * as vscode from "vscode";
import { serverRows } from "./actions";
import { activeEditor } from "./documents";
import type { Status } from "./protocol";
import type { Server } from "./server";
import { label } from "./text";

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
      if (status.name === "" && status.suggestion === "") {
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

function describe(item: vscode.StatusBarItem, { name, rule, pattern, doubts, suggestion }: Status): void {
  if (suggestion !== "" && doubts === "") {
    item.text = `$(lightbulb) ${suggestion}`;
    item.tooltip = "tdx can repeat your edit. Click to do it in this document.";
    item.command = "tdx.acceptAllSuggestions";
    item.backgroundColor = undefined;
    return;
  }
  const subject = pattern === "" ? label(name) : pattern;
  const hint = doubts ? "Click to answer the next line in doubt." : "Click to apply a transform.";
  item.text = doubts ? `$(question) ${subject}: ${doubts}` : `$(check) ${subject}`;
  item.tooltip = `tdx rule: ${rule}\n\n${hint}`;
  item.command = doubts ? "tdx.nextDoubt" : "tdx.apply";
  item.backgroundColor = doubts ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
}

/** The line last asked about. If it is still in doubt, the user wants to go on. */
let passedOver = "";

function placeOf({ uri, version }: vscode.TextDocument, line: number): string {
  return [uri.toString(), version, line].join(" ");
}

/**
 * Goes to the next record that was left behind, and offers its answers. They are not in the
 * light bulb's menu, which VS Code may cancel just after the cursor has moved.
 */
export async function answerNextDoubt(server: Server): Promise<void> {
  const { document, selection, viewColumn } = activeEditor();
  const doubts = vscode.languages
    .getDiagnostics(document.uri)
    .filter(({ source, code }) => source === "tdx" && (code === "unsure" || code === "unmatched"))
    .sort((a, b) => a.range.start.compareTo(b.range.start));
  const { line } = selection.active;
  const from = passedOver === placeOf(document, line) ? line + 1 : line;
  const next = doubts.find(({ range }) => (from > line ? range.start : range.end).line >= from) ?? doubts[0];
  if (!next) {
    void vscode.window.showInformationMessage("tdx: No line of this text is in doubt.");
    return;
  }
  const cursor = new vscode.Range(next.range.start, next.range.start);
  await vscode.window.showTextDocument(document, { viewColumn, selection: cursor });
  const context = {
    diagnostics: [next],
    only: vscode.CodeActionKind.QuickFix,
    triggerKind: vscode.CodeActionTriggerKind.Invoke,
  };
  const answers = (await serverRows(server, document, cursor, context)).map(({ title, run }) => ({
    label: title,
    run,
  }));
  const placeHolder = `Line ${cursor.start.line + 1}: ${label(document.getText(next.range))}`;
  passedOver = placeOf(document, cursor.start.line);
  await (await vscode.window.showQuickPick(answers, { placeHolder }))?.run();
}
