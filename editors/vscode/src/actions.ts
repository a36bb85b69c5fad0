import * as vscode from "vscode";
import type { ProvideCodeActionsSignature } from "vscode-languageclient";
import { selectionOf } from "./documents";
import { offersFor } from "./offers";
import { needsPreview } from "./preview";
import type { Server } from "./server";

const rewrite = vscode.CodeActionKind.RefactorRewrite;

/**
 * A code action covers the primary selection alone, and cannot ask first. So with several
 * cursors or a large selection, the server's rewrites give way to this extension's commands.
 */
export async function provideCodeActions(
  server: Server,
  ...[document, range, context, token, next]: [...Parameters<ProvideCodeActionsSignature>, ProvideCodeActionsSignature]
): Promise<(vscode.Command | vscode.CodeAction)[] | null | undefined> {
  const editor = vscode.window.activeTextEditor;
  const wants = (kind: vscode.CodeActionKind): boolean => context.only?.intersects(kind) ?? true;
  if (editor?.document !== document || !wants(rewrite) || !needsCommands(editor)) {
    return next(document, range, context, token);
  }
  const only = vscode.CodeActionKind.QuickFix;
  const fixes = wants(only) ? await next(document, range, { ...context, only }, token) : [];
  if (context.triggerKind === vscode.CodeActionTriggerKind.Automatic && editor.selections.every((s) => s.isEmpty)) {
    return fixes;
  }
  const offers = await offersFor(server, selectionOf(editor), token);
  return [
    ...(fixes ?? []),
    ...offers.map(({ label, description, choice }) => action(`${label} (${description})`, "tdx.apply", choice)),
    action("Teach a transform", "tdx.teach"),
  ];
}

function needsCommands({ document, selection, selections }: vscode.TextEditor): boolean {
  const lines = selection.end.line - selection.start.line + 1;
  return document.languageId !== "tdx" && (selections.length > 1 || needsPreview(document, lines));
}

function action(title: string, command: string, ...args: unknown[]): vscode.CodeAction {
  return Object.assign(new vscode.CodeAction(title, rewrite), { command: { title, command, arguments: args } });
}
