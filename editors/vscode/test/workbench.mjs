// Drives VS Code as a user does, with keys and the mouse, and reads what it shows.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const patience = Number(process.env.TDX_PATIENCE ?? 60_000);
const oneTry = { timeout: 5000 };

/** Polls until `probe` gives something true without throwing, and returns that. */
export async function until(what, probe) {
  const deadline = Date.now() + patience;
  for (;;) {
    let cause;
    try {
      const value = await probe();
      if (value) {
        return value;
      }
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) {
      throw new Error(`timed out waiting until ${what}`, { cause });
    }
    await pause(50);
  }
}

/** Polls until `read` gives `expected`, or text that matches it. */
export function eventually(read, expected) {
  return until(`${read} gives ${expected}`, async () => {
    (expected instanceof RegExp ? assert.match : assert.deepEqual)(await read(), expected);
    return true;
  });
}

// The editor draws spaces as no-break spaces.
const plain = (text) => text.replaceAll("\u00a0", " ");

export class Workbench {
  constructor(page, workspace) {
    page.setDefaultTimeout(patience);
    this.page = page;
    this.workspace = workspace;
    this.editor = page.locator(".editor-group-container.active .editor-instance > .monaco-editor");
    this.menu = page.locator(".action-widget:not(.action-list-submenu-panel)");
    this.statusItem = page.locator('.statusbar-item[id="tdx.tdx.status"]');
    this.picker = page.locator(".quick-input-widget");
  }

  write(name, text) {
    fs.writeFileSync(path.join(this.workspace, name), text);
  }

  read(name) {
    return fs.readFileSync(path.join(this.workspace, name), "utf8");
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async texts(locator) {
    return plain((await locator.allInnerTexts()).join("\n"));
  }

  async filterPicker(query, expected, options) {
    await this.picker.locator("input:focus").fill(query, options);
    await this.picker.locator(".monaco-list-row.focused", { hasText: expected }).waitFor(options);
  }

  /** Types into the open quick pick, and takes its first row once that shows `expected`. */
  async pick(query, expected = query) {
    await this.filterPicker(query, expected);
    await this.press("Enter");
  }

  /** The same in the palette, which is opened again if an editor that was closing takes its focus. */
  async pickInPalette(query, expected) {
    await until(`the palette offers ${expected}`, async () => {
      await this.press("F1");
      await this.filterPicker(query, expected, oneTry);
      return true;
    });
    await this.press("Enter");
  }

  run(command) {
    return this.pickInPalette(`>${command}`, command);
  }

  /** Opens a file of the workspace, after writing it if `text` is given. */
  async open(name, text) {
    if (text !== undefined) {
      this.write(name, text);
    }
    await this.pickInPalette(path.join(this.workspace, name), name);
    await this.focused(encodeURIComponent(name));
  }

  focused(uriEnd) {
    return this.editor.and(this.page.locator(`.focused[data-uri$="${uriEnd}"]`)).waitFor();
  }

  async goToLine(line) {
    await this.press("Control+Home", ...Array(line - 1).fill("ArrowDown"));
  }

  /** Selects whole lines, counted from 1. */
  async selectLines(first, last) {
    await this.goToLine(first);
    await this.press(...Array(last - first + 1).fill("Shift+ArrowDown"));
  }

  /** Opens the light bulb's menu, again if need be, until it has a row with `title`. Returns the row. */
  async openActions(title) {
    const row = this.menu.locator(".monaco-list-row.action", { hasText: title }).first();
    const answer = this.menu.or(this.page.locator(".monaco-editor-overlaymessage:not(.fadeOut)")).first();
    await until(`the menu offers ${title}`, async () => {
      await this.press("Control+.");
      await answer.waitFor(oneTry);
      if (await row.isVisible()) {
        return true;
      }
      const shown = await this.texts(answer);
      // A notification takes the first Escape, and one too many would drop the selection.
      await until("the answer closes", async () => {
        await this.press("Escape");
        return answer.isHidden();
      });
      throw new Error(`it shows: ${shown}`);
    });
    return row;
  }

  /** Takes a row of the open menu with the arrow keys. */
  async choose(row) {
    await row.waitFor();
    await until("the row has the focus", async () => {
      if (await row.and(this.page.locator(".focused")).isVisible()) {
        return true;
      }
      await this.press("ArrowDown");
    });
    await this.press("Enter");
  }

  async act(title) {
    await this.choose(await this.openActions(title));
  }

  /** The lines that the active editor shows, inlay hints included. */
  async shown(editor = this.editor) {
    const lines = await editor
      .locator(".view-lines:not(.line-delete) > .view-line")
      .evaluateAll((all) => all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent));
    return plain(lines.join("\n"));
  }

  shows(expected) {
    return eventually(() => this.shown(), expected);
  }

  /** The colour of each token that reads `text`, from the top. */
  colours(text) {
    return this.editor
      .locator(".view-lines .view-line > span > span")
      .filter({ hasText: new RegExp(`^\\s*${text}\\W*$`) })
      .evaluateAll((all) => all.map((token) => token.computedStyleMap().get("color").toString()));
  }

  async saved(name, expected) {
    await this.press("Control+s");
    await eventually(() => this.read(name), expected);
  }

  /** Asks for the hover at the cursor until it matches. */
  hoverShows(expected) {
    return eventually(async () => {
      await this.press("Control+k", "Control+i");
      const hover = this.editor.locator(".monaco-hover:visible");
      await hover.waitFor(oneTry);
      const text = await this.texts(hover);
      await this.press("Escape");
      return text;
    }, expected);
  }

  underlined(severity, count) {
    return eventually(() => this.editor.locator(`.squiggly-${severity}`).count(), count);
  }

  /** Leaves a picture in test-results. */
  picture(name) {
    return this.page.screenshot({ path: path.join(import.meta.dirname, "../test-results", `${name}.png`) });
  }

  status() {
    return this.texts(this.statusItem);
  }

  notifications() {
    return this.texts(this.page.locator(".notifications-toasts .notification-list-item-message"));
  }

  /** Closes every editor without saving, and every notification. */
  async closeAll() {
    await this.press("Escape", "Escape");
    await this.run("Notifications: Clear All Notifications");
    const tabs = this.page.locator(".tabs-container .tab");
    for (let open = await tabs.count(); open > 0; open = await tabs.count()) {
      await this.run("View: Revert and Close Editor");
      await until("the editor closes", async () => (await tabs.count()) < open);
    }
  }
}
