import * as vscode from "vscode";
import {
  type CodeAction,
  CodeActionRequest,
  CodeActionResolveRequest,
  ExecuteCommandRequest,
} from "vscode-languageclient/node";
import { apply, teach } from "./apply";
import { selectionOf } from "./documents";
import { applyEdit } from "./edits";
import { asCodeActions, type Row } from "./menu";
import { offersFor } from "./offers";
import type { Server } from "./server";

const rewrite = vscode.CodeActionKind.RefactorRewrite;

/**
 * The server's code actions cover the primary selection alone. So with several cursors
 * its rewrites give way to ones that cover them all.
 */
export async function provideCodeActions(
  server: Server,
  ...[document, range, context, token]: Parameters<vscode.CodeActionProvider["provideCodeActions"]>
): Promise<vscode.CodeAction[]> {
  const rows = await serverRows(server, document, range, context, token);
  const others = rows.filter(
    ({ title, kind }) => !rewrite.contains(kind) || !/^(Apply |Repeat last edit|Teach a transform)/.test(title),
  );
  const asked =
    context.triggerKind === vscode.CodeActionTriggerKind.Invoke && (context.only?.intersects(rewrite) ?? true);
  const editor = vscode.window.activeTextEditor;
  const severalCursors = editor?.document === document && editor.selections.length > 1 && document.languageId !== "tdx";
  if (!severalCursors || (!asked && others.length === rows.length)) {
    return asCodeActions(rows);
  }
  const offers = await offersFor(server, selectionOf(editor), token);
  return asCodeActions([
    ...offers.map(({ label, description, choice }) => ({
      title: `${label} (${description})`,
      kind: rewrite,
      run: () => apply(server, choice),
    })),
    { title: "Teach a transform", kind: rewrite, run: () => teach(server) },
    ...others,
  ]);
}

async function serverRows(
  server: Server,
  ...[document, range, context, token]: Parameters<vscode.CodeActionProvider["provideCodeActions"]>
): Promise<Row[]> {
  const client = await server.running();
  const convert = client.code2ProtocolConverter;
  const request = {
    textDocument: convert.asTextDocumentIdentifier(document),
    range: convert.asRange(range),
    context: convert.asCodeActionContextSync(context),
  };
  // The client announces literals, so the server sends no bare commands.
  const actions = (await client.sendRequest(CodeActionRequest.type, request, token)) as CodeAction[] | null;
  return (actions ?? []).map((action) => ({
    title: action.title,
    kind: vscode.CodeActionKind.Empty.append(action.kind ?? ""),
    isPreferred: action.isPreferred,
    run: async () => {
      const { edit, command } =
        action.data === undefined ? action : await client.sendRequest(CodeActionResolveRequest.type, action);
      if (edit && !(await applyEdit(client, document, edit, action.title))) {
        return;
      }
      if (command) {
        await client.sendRequest(ExecuteCommandRequest.type, {
          command: command.command,
          arguments: command.arguments,
        });
      }
    },
  }));
}
