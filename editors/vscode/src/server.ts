import * as vscode from "vscode";
import { ExecuteCommandRequest, LanguageClient, type Middleware, State } from "vscode-languageclient/node";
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
    private readonly provideCodeActions: NonNullable<Middleware["provideCodeActions"]>,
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

  async call<Name extends keyof Commands>(
    name: Name,
    argument: Commands[Name]["argument"],
    token?: vscode.CancellationToken,
  ): Promise<Commands[Name]["result"]> {
    const client = await this.client;
    if (!client?.needsStop()) {
      throw new Error("The server is not running. Run “tdx: Restart Server”, or see “tdx: Show Log”.");
    }
    const request = { command: `tdx.server.${name}`, arguments: [argument] };
    return (await client.sendRequest(ExecuteCommandRequest.type, request, token)) as Commands[Name]["result"];
  }

  private async start(): Promise<LanguageClient | undefined> {
    const bundled = vscode.Uri.joinPath(this.home, "bin", process.platform === "win32" ? "tdx.exe" : "tdx");
    const configured = vscode.workspace.getConfiguration("tdx").get<string>("serverPath", "");
    const command = configured === "" ? bundled.fsPath : configured;
    const client = this.newClient(command);
    try {
      await client.start();
      return client;
    } catch {
      void reportFailedStart(command);
      return undefined;
    }
  }

  private newClient(command: string): LanguageClient {
    // Not in the workspace, where a bare name could find a stranger's program.
    const executable = { command, args: ["lsp"], options: { cwd: this.home.fsPath } };
    const client = new LanguageClient("tdx", "tdx", executable, {
      documentSelector: [{ scheme: "*" }],
      initializationOptions: { status: true },
      outputChannel: this.log,
      middleware: {
        didOpen: (document, next) => (isEditable(document) ? next(document) : Promise.resolve()),
        didChange: (event, next) => (isEditable(event.document) ? next(event) : Promise.resolve()),
        didClose: (document, next) => (isEditable(document) ? next(document) : Promise.resolve()),
        provideCodeActions: (document, ...rest) => (isEditable(document) ? this.provideCodeActions(document, ...rest) : []),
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
  const message = `tdx could not start ${command}. Check the setting tdx.serverPath: if it is empty, the server inside the extension runs.`;
  if (await vscode.window.showErrorMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "tdx.serverPath");
  }
}
