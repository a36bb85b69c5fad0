// Suggestions, and an edit across the workspace.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { editTwice, faintTexts, openReview, project } from "../project.mjs";
import { story } from "../story.mjs";
import { eventually } from "../workbench.mjs";

const changed = (text) => text.replaceAll('    log.warn("', '    log.warning("');
const onDisk = (code) => Object.keys(project).map((name) => code.read(name));

async function openProject(code) {
  fs.mkdirSync(path.join(code.workspace, "shop"), { recursive: true });
  for (const [name, text] of Object.entries(project)) {
    code.write(name, text);
  }
  await code.pickInPalette(path.join(code.workspace, "shop/cart.py"), "cart.py");
  await code.focused("cart.py");
}

story("two hand edits lead to a suggestion, and to a reviewed change in three files, which is undone", async (code) => {
  await openProject(code);
  await code.page.mouse.move(0, 0); // Its hover would cover a button.
  await editTwice(code);
  const preview = await openReview(code);
  await code.picture("review");
  const ticked = (text) => preview.locator(".monaco-list-row", { hasText: text }).last().locator("input").isChecked();
  assert.deepEqual([await ticked("has expired"), await ticked("slow")], [true, false]);
  await preview.getByRole("button", { name: "Apply" }).click();
  await code.page.locator(".tab.dirty", { hasText: "ship.py" }).waitFor();
  await code.run("File: Save All");
  await eventually(() => onDisk(code), Object.values(project).map(changed));

  await code.page.locator(".tab", { hasText: "ship.py" }).click();
  await code.focused("ship.py");
  await code.press("Control+z");
  await code.shows(/log\.warn\(/);
  await code.run("File: Save All");
  await eventually(() => onDisk(code).slice(1), Object.values(project).slice(1));
  assert.match(code.read("shop/cart.py"), /log\.warn\("added twice/);
});

story("a suggestion is accepted by a command, and a review opens even where all is sure", async (code) => {
  await openProject(code);
  code.write("shop/pay.py", "");
  await editTwice(code);
  await code.run("tdx: Accept Suggestion and Go to Next");
  await code.shows(changed(project["shop/cart.py"]));
  await eventually(() => faintTexts(code), []);
  await code.run("tdx: Repeat Last Edit in Workspace");
  const preview = code.page.locator(".bulk-edit-panel");
  await preview.getByText("ship.py").first().waitFor();
  await code.picture("review-sure");
  await preview.getByRole("button", { name: "Discard" }).click();
  assert.equal(code.read("shop/ship.py"), project["shop/ship.py"]);
});
