import * as vscode from "vscode";
import type { Server } from "./server";

/** Tells the server which tdx files are in no tab. VS Code may take minutes to close one, even if it is deleted. */
export function reportClosedTabs(server: Server): vscode.Disposable {
  const report = async (): Promise<void> => {
    const inTabs = vscode.window.tabGroups.all
      .flatMap((group) => group.tabs)
      .flatMap(({ input }) => {
        if (input instanceof vscode.TabInputTextDiff) {
          return [input.modified.toString()];
        }
        return input instanceof vscode.TabInputText ? [input.uri.toString()] : [];
      });
    const uris = vscode.workspace.textDocuments
      .filter(({ languageId, isDirty, uri }) => languageId === "tdx" && !isDirty && !inTabs.includes(uri.toString()))
      .map(({ uri }) => uri.toString());
    await (await server.running()).sendNotification("tdx/hidden", { uris });
  };
  // With no server there is nobody to tell.
  return vscode.window.tabGroups.onDidChangeTabs(() => report().catch(() => undefined));
}
