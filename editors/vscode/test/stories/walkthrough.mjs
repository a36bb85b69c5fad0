// The walkthrough, followed to its end. What is typed is read from its pages.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { story } from "../story.mjs";
import { eventually } from "../workbench.mjs";

function codeOn(page) {
  const markdown = fs.readFileSync(path.join(import.meta.dirname, "../../media/walkthrough", `${page}.md`), "utf8");
  return markdown.match(/```python\n(.*)\n/)[1];
}

story("the walkthrough can be followed to its end", async (code) => {
  await code.run("Welcome: Open Walkthrough");
  await code.pick("Edit by example with tdx");
  const link = code.page.getByRole("button", { name: "Open Practice Code" }).first();
  await link.click();
  await code.shows(/^def test_cart/);
  assert.ok(await link.isVisible());
  const practice = code.page.locator('.editor-instance > .monaco-editor[data-uri^="untitled"]');

  await code.goToLine(2);
  await code.press("Home", "Shift+End", "Delete");
  await code.type(codeOn("repeat"));
  await code.press("Escape");
  await code.act("Repeat last edit:");
  await eventually(() => code.status(), /: 1 unsure/);
  await code.picture("walkthrough");

  await code.statusItem.click();
  await code.pick("Type the result");
  await code.picker.getByText("What should this become?").waitFor();
  await code.type(`${codeOn("doubt")}\n`);
  await code.underlined("info", 0);
  await code.shows(/item.cost\n {4}assert len\(cart.items\) == 3\n {4}assert cart.owner == ada, "wrong owner"\n/);

  await code.run("tdx: Save Last Edit as a Transform");
  await code.picker.getByText("A name for the transform").waitFor();
  await code.type("plain-assert\n");
  await code.focused("/tdx/transforms.tdx");
  assert.match(code.read("../tdx/transforms.tdx"), /\[plain-assert\][^]*wrong owner/);

  await practice.click();
  await code.goToLine(3);
  await code.run("tdx: Teach a Transform");
  await code.focused("draft.tdx");
  await code.type(codeOn("teach"));
  await code.hoverShows(/warn.* → .*warning/);
  await code.editor.locator(".codelens-decoration a", { hasText: "Apply draft to all of" }).click();
  await eventually(async () => (await code.shown(practice)).match(/log\.warning/g)?.length, 2);
  await eventually(() => code.editor.locator(".codelens-decoration a", { hasText: "Apply" }).count(), 0);
  await code.picture("walkthrough-end");
  code.write("../tdx/transforms.tdx", "");
});
