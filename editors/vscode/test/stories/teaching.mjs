// Teaching with no .tdx file to begin with.
import assert from "node:assert/strict";
import fs from "node:fs";
import { story } from "../story.mjs";
import { eventually } from "../workbench.mjs";

async function quoteFirstLine(code) {
  await code.goToLine(1);
  await code.type('"');
  await code.press("End");
  await code.type('"x');
  await code.press("Backspace");
  await code.type(",");
}

story("a hand edit is repeated with two keys, and saved as a transform", async (code) => {
  await code.open("repeat.txt", "red\ngreen\nblue\n");
  await quoteFirstLine(code);
  await code.selectLines(2, 3);
  await code.openActions("Repeat last edit");
  await code.press("Enter");
  await code.shows('"red",\n"green",\n"blue",\n');

  await code.run("tdx: Save Last Edit as a Transform");
  await code.picker.getByText("A name for the transform").waitFor();
  await code.type("quote\n");
  await code.focused("transforms.tdx");
  await code.shows(/\[quote\]\nred +=> "red",/);
  code.write("transforms.tdx", "");
});

story("with no selection, the command repeats an edit on the lines around", async (code) => {
  await code.open("around.txt", "one\ntwo\nthree\n");
  await quoteFirstLine(code);
  await code.run("tdx: Repeat Last Edit");
  await code.shows('"one",\n"two",\n"three",\n');
});

story("with no hand edit, the command says so", async (code) => {
  await code.open("fresh.txt", "one\n");
  await code.run("tdx: Repeat Last Edit");
  await eventually(() => code.notifications(), /^tdx: .*edit/m);
  await code.shows("one\n");
});

story("a transform is taught beside the text, and nothing is written into the project", async (code) => {
  await code.open("teach.txt", "width=80\nheight=24\ndepth=3\n");
  const filesBefore = fs.readdirSync(code.workspace);
  const text = code.page.locator('.monaco-editor[data-uri$="teach.txt"]');
  await code.selectLines(1, 3);
  await code.act("Teach a transform");
  await code.focused(".tdx");
  await code.type("80 for width");
  await code.shows(/24 for height[^]*3 for depth/);
  assert.equal(await code.shown(text), "width=80\nheight=24\ndepth=3\n");

  await code.editor.locator(".codelens-decoration a", { hasText: "Apply" }).first().click();
  await eventually(() => code.shown(text), "80 for width\n24 for height\n3 for depth\n");
  assert.deepEqual(fs.readdirSync(code.workspace), filesBefore);
});

story("a discarded draft leaves the menu at once", async (code) => {
  await code.open("discard.txt", "width=80\nheight=24\n");
  await code.selectLines(1, 2);
  await code.act("Teach a transform");
  await code.focused("draft.tdx");
  await code.type("80 for width");
  await code.press("Control+s");
  await eventually(() => code.notifications(), /temporary folder/);
  await code.run("View: Revert and Close Editor");
  await code.focused("discard.txt");
  await code.openActions("Teach a transform");
  assert.doesNotMatch(await code.texts(code.menu), /Apply draft/);
});

story("no name is asked for where there is no edit to save", async (code) => {
  await code.open("nameless.txt", "one\n");
  await code.run("tdx: Save Last Edit as a Transform");
  await eventually(() => code.notifications(), /no edit/);
});

story("the next line in doubt may be the cursor's own", async (code) => {
  await code.open("own.txt", "Alan Turing\nGrace Brewster Hopper\nJohn Warner Backus\n");
  await code.press("Control+a", "Control+Alt+l");
  await code.underlined("info", 2);
  await code.goToLine(2);
  for (const line of [2, 3]) {
    await code.run("tdx: Answer the Next Line in Doubt");
    await code.picker.getByPlaceholder(`Line ${line}:`).waitFor();
    await code.press("Escape");
  }
});
