import * as vscode from "vscode";
import { activeEditor } from "./documents";
import type { ReviewedFile, Search } from "./protocol";
import type { Server } from "./server";
import { label, message } from "./text";

/** Searches the workspace, and shows the sites in the refactor preview: the sure ones ticked, and the others not. */
export async function review(server: Server, search: Search): Promise<void> {
  const { title, summary, files, skipped } = await server.call("search", search);
  const convert = (await server.running()).protocol2CodeConverter;
  const stale = await Promise.all(files.map(hasChanged));
  const edit = new vscode.WorkspaceEdit();
  for (const [i, file] of files.entries()) {
    if (stale[i]) {
      skipped.push(`${file.name}: it has changed since the search`);
      continue;
    }
    for (const { range, newText, doubt } of file.sites) {
      const metadata = { label: doubt ?? title, needsConfirmation: doubt !== undefined };
      edit.replace(vscode.Uri.parse(file.uri), convert.asRange(range), newText, metadata);
    }
  }
  if (skipped.length > 0) {
    void vscode.window.showWarningMessage(message(`tdx skipped ${skipped.join("; ")}.`));
  }
  const [first] = edit.entries();
  if (!first) {
    void vscode.window.showInformationMessage(message(`tdx: ${title}: ${summary}`));
    return;
  }
  // The preview opens only for an edit that needs confirming. Where all are sure, an empty one does that.
  if (files.every(({ sites }, i) => stale[i] === true || sites.every(({ doubt }) => doubt === undefined))) {
    edit.insert(first[0], new vscode.Position(0, 0), "", { label: "(no change)", needsConfirmation: true });
  }
  await vscode.workspace.applyEdit(edit);
}

/** From here on the preview itself watches for changes. */
async function hasChanged({ uri, version, size, modified }: ReviewedFile): Promise<boolean> {
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);
  if (version !== undefined) {
    return open?.version !== version;
  }
  const now = await Promise.resolve(vscode.workspace.fs.stat(vscode.Uri.parse(uri))).catch(() => undefined);
  // VS Code rounds the time, and the server cuts it.
  return open?.isDirty === true || now?.size !== size || Math.abs(now.mtime - modified) > 1;
}

/** Reviews a transform that the user picks, unless one is given. */
export async function reviewTransform(server: Server, given?: string): Promise<void> {
  const uri = activeEditor().document.uri.toString();
  const transform = given ?? (await pickRewrite(server, uri));
  if (transform !== undefined) {
    await review(server, { uri, transform });
  }
}

async function pickRewrite(server: Server, uri: string): Promise<string | undefined> {
  const rows = (await server.call("list", { uri })).transforms
    .filter(({ rewrites }) => rewrites)
    .map(({ id, label: name, rule }) => ({ id, label: label(name), detail: label(rule) }));
  if (rows.length === 0) {
    throw new Error("No transform here finds its own places. Save an edit of code as a transform first.");
  }
  return (await vscode.window.showQuickPick(rows, { placeHolder: "What should tdx do in the workspace?" }))?.id;
}
