// Starts code-server with tdx.vsix installed, and Chromium looking at it. All of it stays on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { until, Workbench } from "./workbench.mjs";

const quietSettings = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "json.schemaDownload.enable": false,
  "npm.fetchOnlinePackageInfo": false,
  "remote.autoForwardPorts": false,
  "telemetry.telemetryLevel": "off",
  "typescript.disableAutomaticTypeAcquisition": true,
  "update.mode": "none",
  "workbench.editor.empty.hint": "hidden",
  "workbench.enableExperiments": false,
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
};

// Otherwise asking for the menu again would take a row of one that opens late.
const menuKeyOnlyOpens = { key: "ctrl+.", command: "-acceptSelectedCodeAction" };

const chromiumFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--no-first-run",
];

function findOnPath(program) {
  const found = process.env.PATH.split(path.delimiter)
    .map((dir) => path.resolve(dir, program))
    .find((file) => fs.existsSync(file));
  if (!found) {
    throw new Error(`${program} is not on PATH`);
  }
  return found;
}

function writeFiles(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text);
  }
}

/** Opens a new workspace that holds `files`. TDX_VSIX names another package to test, such as a release's. */
export async function launch({
  files = {},
  settings = {},
  keys = [],
  view = { viewport: { width: 1400, height: 700 } },
}) {
  const codeServer = findOnPath("code-server");
  const executablePath = findOnPath("chromium");
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "tdx-vscode-")));
  const workspace = path.join(home, "work");
  fs.mkdirSync(workspace);
  writeFiles(workspace, files);
  const machineSettings = "data/Machine/settings.json";
  writeFiles(home, {
    [machineSettings]: "{}",
    "data/User/settings.json": JSON.stringify({ ...quietSettings, ...settings }),
    "data/User/keybindings.json": JSON.stringify([menuKeyOnlyOpens, ...keys]),
  });

  const env = {
    ...process.env,
    // The launcher runs the first node on PATH, and no extension starts on one older than its own.
    PATH: [path.dirname(codeServer), process.env.PATH].join(path.delimiter),
    EXTENSIONS_GALLERY: "{}",
    TMPDIR: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  };
  const folders = ["--user-data-dir", path.join(home, "data"), "--extensions-dir", path.join(home, "extensions")];
  const vsix = path.resolve(process.env.TDX_VSIX ?? path.join(import.meta.dirname, "../tdx.vsix"));
  execFileSync(codeServer, [...folders, "--install-extension", vsix], { env });

  const flags = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check"];
  flags.push("--disable-proxy", "--disable-workspace-trust");
  const editor = spawn(codeServer, [...folders, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(editor, "exit");
  const endEditor = () => process.kill(-editor.pid, "SIGKILL");
  process.once("exit", endEditor);
  let printed = "";
  for (const stream of [editor.stdout, editor.stderr]) {
    stream.on("data", (chunk) => (printed += chunk));
  }

  const browser = await chromium.launch({ executablePath, args: chromiumFlags });
  const close = async () => {
    await browser.close();
    process.off("exit", endEditor);
    endEditor();
    await exited;
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const [address] = await until("code-server listens", () => printed.match(/http:\/\/127\.0\.0\.1:\d+/));
    const page = await browser.newPage(view);
    await page.goto(`${address}/?folder=${encodeURIComponent(workspace)}`);
    await page.locator(".monaco-workbench .explorer-folders-view").waitFor({ timeout: 120_000 });
    const serverIds = () => serversInGroup(editor.pid);
    await until("the extension starts tdx", () => serverIds().length === 1);
    return {
      workbench: new Workbench(page, workspace),
      machineSettings: path.join(home, machineSettings),
      serverIds,
      close,
    };
  } catch (error) {
    await close();
    throw new Error(`The editor did not start. It printed:\n${printed}`, { cause: error });
  }
}

/** The process ids of the tdx servers that this editor has started. */
function serversInGroup(group) {
  return execFileSync("ps", ["-A", "-ww", "-o", "pid=,pgid=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.match(/^\s*(\d+)\s+(\d+)\s.*\/tdx lsp$/))
    .filter((match) => Number(match?.[2]) === group)
    .map((match) => Number(match[1]));
}
