// Makes the README's moving picture in the real editor: two hand edits, a suggestion, and a review of three files.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { launch } from "../test/launch.mjs";
import { editTwice, openReview, project } from "../test/project.mjs";

const viewport = { width: 880, height: 600 };
const settings = {
  "breadcrumbs.enabled": false,
  "editor.cursorBlinking": "solid",
  "editor.occurrencesHighlight": "off",
  "workbench.activityBar.location": "hidden",
  "workbench.colorTheme": "Dark Modern",
};

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tdx-frames-"));
const frames = [];
const { workbench: code, close } = await launch({ files: project, view: { viewport }, settings });

async function seen() {
  frames.push(path.join(folder, `${frames.length}.png`));
  const { y } = await code.page.locator(".part.editor").boundingBox();
  const clip = { x: 0, y, width: viewport.width, height: viewport.height - y };
  await code.page.screenshot({ path: frames.at(-1), clip, animations: "disabled" });
}

try {
  await code.pickInPalette(path.join(code.workspace, "shop/cart.py"), "cart.py");
  await code.focused("cart.py");
  await code.press("Control+b");
  await editTwice(code, seen);
  const preview = await openReview(code, seen);
  await preview.getByRole("button", { name: "Apply" }).click();
  await code.page.locator(".tab.dirty", { hasText: "ship.py" }).waitFor();
  await seen();
  const picture = path.join(import.meta.dirname, "../../../docs/images/workspace.gif");
  execFileSync("convert", ["-delay", "180", "-loop", "0", ...frames, "+dither", "-layers", "Optimize", picture]);
} finally {
  await close();
  fs.rmSync(folder, { recursive: true });
}
