import * as vscode from "vscode";
import { provideCodeActions } from "./actions";
import { apply, teach } from "./apply";
import { command } from "./commands";
import { activeEditor } from "./documents";
import { answerNextDoubt, showStatus } from "./doubts";
import { openPractice } from "./practice";
import { type Choice, repeatId } from "./protocol";
import { reviewTransform } from "./review";
import { Server } from "./server";
import { acceptSuggestion, showSuggestions } from "./suggestions";
import { reportClosedTabs } from "./tabs";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server: Server = new Server(context.extensionUri, (...request) => provideCodeActions(server, ...request));
  running = server;
  context.subscriptions.push(
    server.log,
    showStatus(server),
    showSuggestions(),
    reportClosedTabs(server),
    // A key binding may pass a choice; the context menu passes the document's URI.
    command("tdx.apply", (argument) => apply(server, isChoice(argument) ? argument : undefined)),
    command("tdx.repeat", () => apply(server, { transform: repeatId })),
    command("tdx.repeatInWorkspace", () => reviewTransform(server, repeatId)),
    command("tdx.applyInWorkspace", (argument) =>
      reviewTransform(server, isChoice(argument) ? argument.transform : undefined),
    ),
    command("tdx.acceptSuggestion", () => acceptSuggestion(server, false)),
    command("tdx.acceptAllSuggestions", () => acceptSuggestion(server, true)),
    command("tdx.teach", () => teach(server)),
    command("tdx.teachBlocks", () => teach(server, true)),
    command("tdx.save", () => saveLastEdit(server)),
    command("tdx.nextDoubt", () => answerNextDoubt(server)),
    command("tdx.dismiss", () => server.call("dismiss", { uri: activeEditor().document.uri.toString() })),
    command("tdx.practice", () => openPractice(context.extensionUri)),
    command("tdx.restart", () => server.restart()),
    vscode.commands.registerCommand("tdx.showLog", () => {
      server.log.show();
    }),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration("tdx.serverPath") || event.affectsConfiguration("tdx.suggestions")) {
        await server.restart();
      }
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

function isChoice(argument: unknown): argument is Choice {
  return typeof argument === "object" && argument !== null && "transform" in argument;
}

async function saveLastEdit(server: Server): Promise<void> {
  const { document } = activeEditor();
  const uri = document.uri.toString();
  if (document.languageId !== "tdx") {
    await server.call("explain", { uri, transform: repeatId }); // It fails if there is no edit to name.
  }
  const name = await vscode.window.showInputBox({ prompt: "A name for the transform", placeHolder: "last-first" });
  if (name !== undefined) {
    await server.call("save", { uri, name, show: true });
  }
}
