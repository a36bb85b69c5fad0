// Repeated edits in source files; see editors/migrations.
import fs from "node:fs";
import path from "node:path";
import { story } from "../story.mjs";
import { eventually } from "../workbench.mjs";

const read = (name) => fs.readFileSync(path.join(import.meta.dirname, "../../../migrations", name), "utf8");

/** The text of a file without its lines that start with `sign`. */
function without(sign, file) {
  const unit = read(`${file}.diff`).replace(/^(.)(.*\n)/gm, (_, own, line) => (own === sign ? "" : line));
  return read("names.txt").replace(/(.+)\n/g, (_, name) => unit.replaceAll("NAME", name));
}

async function retype(code, line, text) {
  await code.goToLine(line);
  await code.press("Home", "Shift+End", "Delete");
  await code.type(text);
  await code.press("Escape");
}

const migrations = [
  {
    file: "rename.go",
    pattern: "errors.New → fmt.Errorf",
    byHand: (code) => retype(code, 4, 'return nil, fmt.Errorf("no such account")'),
  },
  {
    file: "call.py",
    pattern: "self.assertEqual($1, $2) → assert $1 == $2",
    byHand: (code) => retype(code, 6, "assert account.total == 30"),
  },
  {
    file: "lines.js",
    pattern: "bus.listen(",
    async byHand(code) {
      await code.goToLine(3);
      await code.press("End", "ArrowLeft", "Control+Backspace");
      await code.type("on");
      await code.press("Escape", "ArrowDown", "Alt+ArrowDown");
    },
  },
  {
    file: "delete.ts",
    pattern: "delete console.log(",
    answer: "Delete lines like this",
    async byHand(code) {
      await code.goToLine(3);
      await code.press("Control+Shift+k");
    },
  },
  {
    file: "insert.c",
    pattern: "assert(shop->open > 0);",
    async byHand(code) {
      await code.goToLine(6);
      await code.press("End", "Enter");
      await code.type("assert(shop->open > 0);");
      await code.press("Escape");
    },
  },
  {
    file: "join.java",
    pattern: "Objects.requireNonNull(",
    async byHand(code) {
      await code.goToLine(4);
      await code.run("Join Lines");
    },
  },
];

for (const [i, { file, pattern, answer = "Change to", byHand }] of migrations.entries()) {
  const whole = i % 2 === 0;
  story(`${file} is migrated with ${whole ? "the whole file selected" : "a bare cursor"}, and saved`, async (code) => {
    const [before, after] = [without("+", file), without("-", file)];
    await code.open(file, before);
    await byHand(code);
    await code.press(whole ? "Control+a" : "End");
    await code.run("tdx: Repeat Last Edit");
    await eventually(async () => (await code.status()).includes(pattern), true);
    for (let given = 0; given < 2 && (await code.status()).includes("unsure"); given++) {
      const status = await code.status();
      await code.statusItem.click();
      await code.pick(answer);
      await eventually(async () => (await code.status()) === status, false);
    }
    await code.saved(file, after);
    await eventually(async () => /unsure|unmatched/.test(await code.status()), false);

    await code.run("tdx: Save Last Edit as a Transform");
    await code.picker.getByText("A name for the transform").waitFor();
    await code.type(`kept-${i}\n`);
    await code.focused("transforms.tdx");
    await code.open(`other-${file}`, before);
    await code.press("Control+a");
    await code.act(`Apply kept-${i}`);
    await eventually(async () => (await code.status()).includes(pattern), true);
    await code.saved(`other-${file}`, after);
    code.write("transforms.tdx", "");
  });
}
