import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { type Executable, ExecuteCommandRequest, LanguageClient, State } from "vscode-languageclient/node";
import { report } from "./commands";
import { isEditable, showBeside } from "./documents";
import type { Commands, Status } from "./protocol";

/** The `tdx lsp` process. The client library restarts it after a crash. */
export class Server {
  readonly log = vscode.window.createOutputChannel("tdx", { log: true });
  private readonly statusChanged = new vscode.EventEmitter<Status>();
  readonly onStatus = this.statusChanged.event;
  private readonly stopped = new vscode.EventEmitter<void>();
  readonly onStop = this.stopped.event;
  private client: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly home: vscode.Uri,
    private readonly provideCodeActions: vscode.CodeActionProvider["provideCodeActions"],
  ) {}

  async restart(): Promise<void> {
    this.client = this.stop().then(() => this.start());
    await this.client;
  }

  async stop(): Promise<void> {
    const client = await this.client;
    await client?.dispose().catch((error: unknown) => {
      this.log.warn("The server did not stop in time.", error);
    });
  }

  async running(): Promise<LanguageClient> {
    const client = await this.client;
    if (!client?.needsStop()) {
      throw new Error("The server is not running. Run “tdx: Restart Server”, or see “tdx: Show Log”.");
    }
    return client;
  }

  async call<Name extends keyof Commands>(
    name: Name,
    argument: Commands[Name]["argument"],
    token?: vscode.CancellationToken,
  ): Promise<Commands[Name]["result"]> {
    const client = await this.running();
    const request = { command: `tdx.server.${name}`, arguments: [argument] };
    return (await client.sendRequest(ExecuteCommandRequest.type, request, token)) as Commands[Name]["result"];
  }

  private async start(): Promise<LanguageClient | undefined> {
    const bundled = vscode.Uri.joinPath(this.home, "bin", process.platform === "win32" ? "tdx.exe" : "tdx");
    const configured = vscode.workspace.getConfiguration("tdx").get<string>("serverPath", "");
    const command = configured === "" ? bundled.fsPath : configured;
    // Not in the workspace, where a bare name could find a stranger's program.
    const options = { cwd: this.home.fsPath };
    try {
      // A wrong path fails here with one message, where the client library would give several.
      const { stdout } = await promisify(execFile)(command, ["version"], { ...options, timeout: 30_000 });
      this.log.info(`Starting ${stdout.trim()} from ${command}`);
      const client = this.newClient({ command, args: ["lsp"], options });
      await client.start();
      return client;
    } catch (error) {
      this.log.error(String(error));
      void reportFailedStart(command);
      return undefined;
    }
  }

  private newClient(executable: Executable): LanguageClient {
    const client = new LanguageClient("tdx", "tdx", executable, {
      documentSelector: [{ scheme: "*" }],
      initializationOptions: { status: true, suggestions: vscode.workspace.getConfiguration("tdx").get("suggestions") },
      outputChannel: this.log,
      middleware: {
        didOpen: (document, next) => (isEditable(document) ? next(document) : Promise.resolve()),
        didChange: (event, next) => (isEditable(event.document) ? next(event) : Promise.resolve()),
        didClose: (document, next) => (isEditable(document) ? next(document) : Promise.resolve()),
        provideCodeActions: (document, range, context, token) =>
          isEditable(document) ? this.provideCodeActions(document, range, context, token) : [],
        resolveCodeAction: (action) => action, // each resolves itself when it runs
        // A lens runs its command through the client library, which would show a failure with its code.
        executeCommand: (command, args) =>
          client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args }).catch(report),
        window: {
          showDocument: async ({ uri, selection }) => {
            const convert = client.protocol2CodeConverter;
            await showBeside(convert.asUri(uri), convert.asRange(selection));
            return { success: true };
          },
        },
      },
    });
    client.onNotification("tdx/status", (status: Status) => {
      this.statusChanged.fire(status);
    });
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) {
        // The next server knows nothing of these, and so would never clear them.
        client.diagnostics?.clear();
        this.stopped.fire();
      }
    });
    return client;
  }
}

async function reportFailedStart(command: string): Promise<void> {
  const message = `tdx could not start ${command}. Check the setting tdx.serverPath, or clear it to use the server inside the extension.`;
  if (await vscode.window.showErrorMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "tdx.serverPath");
  }
}
