import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { message } from "./text";

/** Tells the user of a failure in one plain sentence. Being cancelled is no failure. */
export function report(error: unknown): void {
  if (!(error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled)) {
    void vscode.window.showWarningMessage(message(`tdx: ${error instanceof Error ? error.message : String(error)}`));
  }
}

export function command(name: string, run: (argument: unknown) => Promise<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(name, async (argument: unknown) => {
    try {
      await run(argument);
    } catch (error) {
      report(error);
    }
  });
}
