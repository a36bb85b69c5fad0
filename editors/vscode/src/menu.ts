import * as vscode from "vscode";
import { command } from "./commands";

/** A row of the light bulb's menu. */
export interface Row {
  title: string;
  kind: vscode.CodeActionKind;
  isPreferred?: boolean;
  run: () => Promise<unknown>;
}

/** Allows for the menus that VS Code asks for by itself while one is open. */
const menusKept = 8;
const recentMenus: vscode.Disposable[] = [];
let rowCount = 0;

/**
 * Gives each row a command of its own, with no edit and no arguments. VS Code would apply an edit
 * whatever the document's version, and it forgets the arguments of an open menu when it refreshes
 * the light bulb, as it does a moment after every selection.
 */
export function asCodeActions(rows: Row[]): vscode.CodeAction[] {
  const named = rows.map((row) => ({ ...row, name: `tdx.row.${++rowCount}` }));
  if (named.length > 0) {
    recentMenus.unshift(vscode.Disposable.from(...named.map(({ name, run }) => command(name, run))));
    vscode.Disposable.from(...recentMenus.splice(menusKept)).dispose();
  }
  return named.map(({ title, kind, isPreferred, name }) =>
    Object.assign(new vscode.CodeAction(title, kind), { isPreferred, command: { title, command: name } }),
  );
}
