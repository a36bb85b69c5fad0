// Living in the editor: beside other servers, and through failures.
import fs from "node:fs";
import { story } from "../story.mjs";
import { eventually, until } from "../workbench.mjs";

async function applyToOneName(code, file) {
  await code.open(file, "Alan Turing\n");
  await code.selectLines(1, 1);
  await code.act("Apply last-first");
  await code.shows("Turing, Alan\n");
}

story("JavaScript keeps its colours, hovers and saving", async (code) => {
  const source = "function shout() {}\nlet size = shout.length;\n// Alan Turing\n";
  await code.open("other.js", source);
  // Only semantic tokens colour the second `shout` as a function; the grammar takes it for a variable.
  await eventually(async () => {
    const [declared, used] = await code.colours("shout");
    const [variable] = await code.colours("size");
    return [used === declared, used === variable];
  }, [true, false]);
  await code.goToLine(2);
  await code.press(...Array("let size = s".length).fill("ArrowRight"));
  await code.hoverShows(/^function shout\(\): void\s*$/);

  await code.goToLine(3);
  await code.press("ArrowRight", "ArrowRight", "ArrowRight", "Shift+End");
  await code.act("Apply last-first");
  await code.shows(/Turing, Alan/);
  await code.saved("other.js", source.replace("Alan Turing", "Turing, Alan"));
});

story("the server comes back after a crash, with no stale marks", async (code, { serverIds }) => {
  await code.open("crash.txt", "Alan Turing\nGrace Brewster Hopper\n");
  await code.selectLines(1, 2);
  await code.act("Apply last-first");
  await code.underlined("info", 1);
  const [crashed] = serverIds();
  process.kill(crashed, "SIGKILL");
  await until("a new server runs", () => serverIds().some((id) => id !== crashed));
  await code.underlined("info", 0);
  await eventually(() => code.status(), "");
  await applyToOneName(code, "after-crash.txt");
});

story("Restart Server leaves one new server", async (code, { serverIds }) => {
  const [old] = serverIds();
  await code.run("tdx: Restart Server");
  await eventually(() => serverIds().map((id) => id === old), [false]);
  await applyToOneName(code, "after-restart.txt");
});

story(
  "a wrong server path is named, and mending it starts the server",
  async (code, { machineSettings, serverIds }) => {
    fs.writeFileSync(machineSettings, JSON.stringify({ "tdx.serverPath": "/no/such/tdx" }));
    try {
      await eventually(() => code.notifications(), /could not start \/no\/such\/tdx/);
      await eventually(() => serverIds(), []);
    } finally {
      fs.writeFileSync(machineSettings, "{}");
    }
    await applyToOneName(code, "after-setting.txt");
  },
);
