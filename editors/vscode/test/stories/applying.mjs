// Applying a transform that a .tdx file already holds.
import assert from "node:assert/strict";
import { story } from "../story.mjs";
import { eventually } from "../workbench.mjs";

const people = "Alan Turing\nEdsger Dijkstra\nBarbara Liskov\n";
const swapped = "Turing, Alan\nDijkstra, Edsger\nLiskov, Barbara\n";

story("one undo takes an apply back", async (code) => {
  await code.open("undo é+#.txt", people);
  await code.press("Control+End");
  await code.type("end");
  await code.selectLines(1, 3);
  await code.act("Apply last-first");
  await code.shows(`${swapped}end`);
  await eventually(() => code.status(), /last-first/);
  await code.press("Control+z");
  await code.shows(`${people}end`);
  await eventually(() => code.status(), "");
});

story("the quick pick shows before and after, and a user's text stays text", async (code) => {
  code.write("shell.tdx", "[substitute]\ndate => $(date)\n");
  await code.open("pick.txt", "check\n");
  await code.selectLines(1, 1);
  await code.openActions("Apply substitute");
  await code.press("Escape");
  await code.run("tdx: Apply a Transform");
  await eventually(() => code.texts(code.picker), /check +→ +\$\u200b\(check\)/);
  await code.pick("substitute");
  await code.shows("$(check)\n");
  code.write("shell.tdx", "");
});

story("the context menu applies a transform", async (code) => {
  await code.open("context.txt", people);
  await code.selectLines(1, 3);
  await code.press("Shift+F10");
  await code.page.getByRole("menuitem", { name: "Edit by Example" }).hover();
  await code.page.getByRole("menuitem", { name: "Apply a Transform" }).hover();
  await code.press("Enter");
  await code.pick("last-first");
  await code.shows(swapped);
});

story("a key binding names its transform", async (code) => {
  await code.open("key.txt", people);
  await code.press("Control+a", "Control+Alt+l");
  await code.shows(swapped);
});

story("every selection is transformed, in one undo step", async (code) => {
  const before = "😀 é: Alan Turing\nEdsger Dijkstra\n😀 é: Barbara Liskov\n";
  await code.open("cursors.txt", before);
  await code.press("Control+f", "Alt+r");
  await code.type("(?<=: ).*");
  await code.press("Alt+Enter");
  await eventually(() => code.texts(code.page.locator('[id="status.editor.selection"]')), /2 selections/);
  await code.act("Apply last-first");
  await code.shows("😀 é: Turing, Alan\nEdsger Dijkstra\n😀 é: Liskov, Barbara\n");
  await code.press("Control+z");
  await code.shows(before);
});

story("bare cursors take their lines, in an untitled document", async (code) => {
  await code.press("Control+Alt+n");
  await code.focused("Untitled-1");
  await code.type(people);
  await code.shows(people);
  await code.goToLine(1);
  await code.act("Apply last-first");
  await code.shows("Turing, Alan\nEdsger Dijkstra\nBarbara Liskov\n");
  await code.goToLine(2);
  await code.run("Add Cursor Below");
  await code.act("Apply last-first");
  await code.shows(swapped);
});

story("a line in doubt is left alone, and one answer settles its kind", async (code) => {
  code.write("doubt.tdx", "[surname]\nAda Lovelace => Lovelace\n");
  await code.open("doubt.txt", "Alan Turing\nGrace Brewster Hopper\nJohn Warner Backus\n");
  await code.selectLines(1, 3);
  await code.act("Apply surname");
  await code.shows("Turing\nGrace Brewster Hopper\nJohn Warner Backus\n");
  await code.underlined("info", 2);
  await eventually(() => code.status(), /surname: 2 unsure/);

  await code.statusItem.click();
  await code.picker
    .locator(".monaco-list-row", { hasText: /(?<!Brewster )Hopper/ })
    .first()
    .click();
  await code.shows("Turing\nHopper\nBackus\n");
  await code.underlined("info", 0);
  await code.open("doubt.tdx");
  await code.shows(/Grace Brewster Hopper +=> Hopper/);
  code.write("doubt.tdx", "");
});

story("lines in doubt can be dismissed", async (code) => {
  await code.open("dismiss.txt", "Alan Turing\nGrace Brewster Hopper\n");
  await code.selectLines(1, 2);
  await code.act("Apply last-first");
  await code.underlined("info", 1);
  await code.run("tdx: Dismiss Lines in Doubt");
  await code.underlined("info", 0);
  await eventually(() => code.status(), "");
});

story("a large apply shows its diff first", async (code) => {
  await code.open("large.txt", people.repeat(100));
  for (const [answer, expected] of [
    ["Cancel", people],
    ["Apply", swapped],
  ]) {
    await code.press("Control+a");
    await code.act("Apply last-first");
    await eventually(() => code.shown(code.page.locator(".monaco-diff-editor .editor.modified")), /Turing, Alan/);
    await code.pick(answer);
    await code.focused("large.txt");
    await code.page.locator(".monaco-diff-editor").waitFor({ state: "hidden" });
    await code.shows(new RegExp(expected));
    await code.saved("large.txt", expected.repeat(100));
  }
});

story("typing while the preview's menu is open loses nothing", async (code) => {
  await code.open("stale.txt", people.repeat(100));
  await code.press("Control+a");
  await code.act("Apply last-first");
  await code.picker.getByText("Cancel").waitFor();
  await code.page.locator(".tab", { hasText: "stale.txt" }).click({ position: { x: 10, y: 10 } });
  await code.focused("stale.txt");
  await code.goToLine(1);
  await code.type("Dr ");
  await code.shows(/^Dr Alan/);
  await code.picker.getByText("Apply").click();
  await eventually(() => code.notifications(), /has changed/);
  await code.saved("stale.txt", `Dr ${people.repeat(100)}`);
});

story("a change while the menu is open never gets a stale edit", async (code) => {
  await code.open("menu.txt", people);
  await code.selectLines(1, 3);
  const row = await code.openActions("Apply last-first");
  code.write("menu.txt", `a new first line\n${people}`);
  await code.shows(`a new first line\n${people}`);
  await code.choose(row);
  await eventually(() => code.notifications(), /has changed/);
  assert.equal(await code.shown(), `a new first line\n${people}`);
});

story("an answer is refused once the text under the menu has changed", async (code) => {
  await code.open("answer.txt", "Alan Turing\nGrace Brewster Hopper\n");
  await code.selectLines(1, 2);
  await code.act("Apply last-first");
  await code.underlined("info", 1);
  await code.saved("answer.txt", "Turing, Alan\nGrace Brewster Hopper\n");
  await code.goToLine(2);
  const row = await code.openActions("Change to");
  const changed = "Turing, Alan\nthis line came in between\nGrace Brewster Hopper\n";
  code.write("answer.txt", changed);
  await code.shows(changed);
  await code.choose(row);
  await eventually(() => code.notifications(), /has changed/);
  assert.equal(await code.shown(), changed);
});
