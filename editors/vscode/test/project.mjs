// An edit across three files, from two hand edits to the review. A test and the README's moving picture share it.
import fs from "node:fs";
import path from "node:path";
import { eventually } from "./workbench.mjs";

export const project = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, "../../migrations/project.json"), "utf8"));

/** `seen` is called at each stage that is worth a picture. */
export async function editTwice(code, seen = () => undefined) {
  for (const line of [3, 6]) {
    await code.goToLine(line);
    await code.press("Home", ...Array("log.warn".length).fill("ArrowRight"));
    await seen();
    await code.type("ing");
    await code.press("Escape");
  }
  await eventually(() => code.status(), /warning: 1 more place/);
  await eventually(() => faintTexts(code), ['→ log.warning("added twice")']);
  await seen();
}

export function faintTexts(code) {
  return code.editor
    .locator(".view-line span[class*=TextEditorDecorationType]")
    .evaluateAll((all) => all.map((span) => span.ownerDocument.defaultView.getComputedStyle(span, "::after").content))
    .then((all) => all.filter((content) => content !== "none").map((content) => JSON.parse(content)));
}

/** Returns the preview. */
export async function openReview(code, seen = () => undefined) {
  await code.goToLine(9);
  const row = await code.openActions("Repeat last edit in workspace");
  await seen();
  await code.choose(row);
  const preview = code.page.locator(".bulk-edit-panel");
  await preview.getByText("ship.py").waitFor();
  await seen();
  return preview;
}
