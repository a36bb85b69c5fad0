import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { message } from "./text";

/** Registers a command whose failure reaches the user as one plain sentence. */
export function command(name: string, run: (argument: unknown) => Promise<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(name, async (argument: unknown) => {
    try {
      await run(argument);
    } catch (error) {
      if (!(error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled)) {
        void vscode.window.showWarningMessage(
          message(`tdx: ${error instanceof Error ? error.message : String(error)}`),
        );
      }
    }
  });
}
