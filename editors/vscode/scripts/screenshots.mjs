// Makes the README's pictures of the main job, in the real editor.
import path from "node:path";
import { launch } from "../test/launch.mjs";

const images = path.join(import.meta.dirname, "../../../docs/images");
const view = { viewport: { width: 880, height: 364 }, deviceScaleFactor: 2 };

const files = {
  "names.tdx":
    "# Show it once; tdx predicts the rest.\n\n[last-first]\nAda Lovelace => Lovelace, A.\nAlan Turing\nBarbara Liskov\nKurt Gödel\n",
  "people.txt": "Alan Turing\nBarbara Liskov\nKurt Gödel\nJohn von Neumann",
};

// The quick fixes alone, so that the menu fits the picture.
const quickFixes = { command: "editor.action.codeAction", args: { kind: "quickfix", apply: "never" } };
const keys = [{ key: "ctrl+.", command: "runCommands", args: { commands: [quickFixes] } }];

const settings = {
  "breadcrumbs.enabled": false,
  "editor.cursorBlinking": "solid",
  "editor.folding": false,
  "editor.fontSize": 16,
  "editor.hideCursorInOverviewRuler": true,
  "editor.lineNumbers": "off",
  "editor.occurrencesHighlight": "off",
  "editor.overviewRulerLanes": 0,
  "editor.padding.top": 8,
  "editor.renderLineHighlight": "none",
  "editor.scrollbar.horizontal": "hidden",
  "editor.scrollBeyondLastLine": false,
  "workbench.activityBar.location": "hidden",
  "workbench.editor.editorActionsLocation": "hidden",
};

for (const [name, theme] of Object.entries({ light: "Light Modern", dark: "Dark Modern" })) {
  const { workbench: code, close } = await launch({
    files,
    keys,
    view,
    settings: { ...settings, "workbench.colorTheme": theme },
  });
  try {
    await code.open("names.tdx");
    await code.press("Control+b");
    await code.shows(/Gödel, K\./);
    await code.editor.locator(".codelens-decoration", { hasText: "example" }).waitFor();
    await code.run("View: New Editor Group to the Right");
    await code.open("people.txt");
    await code.press("Control+a");
    await code.run("tdx: Apply a Transform");
    await code.pick("last-first");
    await code.underlined("info", 1);
    await code.goToLine(4);
    await code.openActions("Change to");

    const { y } = await code.page.locator(".part.editor").boundingBox();
    const clip = { x: 0, y, width: view.viewport.width, height: view.viewport.height - y };
    await code.page.screenshot({ path: path.join(images, `vscode-${name}.png`), clip });
  } finally {
    await close();
  }
}
