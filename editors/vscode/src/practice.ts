import * as vscode from "vscode";

/** Opens the walkthrough's code below it. Beside it, the walkthrough would be too narrow to show its pages. */
export async function openPractice(home: vscode.Uri): Promise<void> {
  const source = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(home, "media/walkthrough/practice.txt"));
  const document = await vscode.workspace.openTextDocument({ content: source.toString(), language: "python" });
  if (vscode.window.tabGroups.activeTabGroup.activeTab) {
    await vscode.commands.executeCommand("workbench.action.newGroupBelow");
  }
  await vscode.window.showTextDocument(document);
}
