import * as vscode from "vscode";
import {
  type CodeAction,
  CodeActionRequest,
  CodeActionResolveRequest,
  ExecuteCommandRequest,
} from "vscode-languageclient/node";
import { apply, teach } from "./apply";
import { report } from "./commands";
import { selectionOf } from "./documents";
import { applyEdit } from "./edits";
import { asCodeActions, type Row } from "./menu";
import { offersFor } from "./offers";
import type { Question, Search } from "./protocol";
import { review } from "./review";
import type { Server } from "./server";

const rewrite = vscode.CodeActionKind.RefactorRewrite;

type Request = Parameters<vscode.CodeActionProvider["provideCodeActions"]>;

export async function provideCodeActions(server: Server, ...request: Request): Promise<vscode.CodeAction[]> {
  try {
    return asCodeActions(await rowsForEveryCursor(server, ...request));
  } catch (error) {
    const [, , context, token] = request;
    if (isAsked(context) && !token.isCancellationRequested) {
      report(error);
    }
    return [];
  }
}

/** Whether the user has asked for a menu that may hold rewrites. */
function isAsked({ triggerKind, only }: vscode.CodeActionContext): boolean {
  return triggerKind === vscode.CodeActionTriggerKind.Invoke && (only?.intersects(rewrite) ?? true);
}

/** The server's rewrites cover the primary selection alone, so with several cursors others take their place. */
async function rowsForEveryCursor(server: Server, ...[document, range, context, token]: Request): Promise<Row[]> {
  const rows = await serverRows(server, document, range, context, token);
  const others = rows.filter(
    ({ title, kind }) => !rewrite.contains(kind) || !/^(Apply |Repeat \w+ edit|Teach a transform)/.test(title),
  );
  const editor = vscode.window.activeTextEditor;
  const severalCursors = editor?.document === document && editor.selections.length > 1 && document.languageId !== "tdx";
  if (!severalCursors || (!isAsked(context) && others.length === rows.length)) {
    return rows;
  }
  const selection = selectionOf(editor);
  const offers = await offersFor(server, selection, token);
  return [
    ...offers.map(({ label, description, choice }) => ({
      title: `${label} (${description})`,
      kind: rewrite,
      run: () => apply(server, choice, editor, selection),
    })),
    { title: "Teach a transform", kind: rewrite, run: () => teach(server) },
    ...others,
  ];
}

export async function serverRows(
  server: Server,
  document: vscode.TextDocument,
  range: vscode.Range,
  context: vscode.CodeActionContext,
  token?: vscode.CancellationToken,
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
      if (command?.command === "tdx.server.answer") {
        await typeResult(server, command.arguments?.[0] as Question);
      } else if (command?.command === "tdx.server.workspace") {
        await review(server, command.arguments?.[0] as Search);
      } else if (command) {
        await client.sendRequest(ExecuteCommandRequest.type, {
          command: command.command,
          arguments: command.arguments,
        });
      }
    },
  }));
}

/** An input box holds one line, so a longer record is typed in the text, as the server then says. */
async function typeResult(server: Server, question: Question): Promise<void> {
  if (question.text.includes("\n")) {
    await server.call("answer", question);
    return;
  }
  const value = question.text.trimStart();
  const typed = await vscode.window.showInputBox({ prompt: "What should this become?", value });
  if (typed !== undefined) {
    const indentation = question.text.slice(0, question.text.length - value.length);
    await server.call("answer", { ...question, result: indentation + typed });
  }
}
