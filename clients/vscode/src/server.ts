// The life of the server: finding it, setting it up, starting and stopping it.

import { homedir } from "node:os";
import { commands, type LogOutputChannel, ProgressLocation, window, workspace } from "vscode";
import { LanguageClient, State } from "vscode-languageclient/node";
import { selector } from "./documents";
import type { Environment } from "./environment";
import { locateServer } from "./locate";
import { serverSettings } from "./settings";
import type { ServerState, Status } from "./status";

const STATES: Record<State, ServerState> = {
  [State.Starting]: "starting",
  [State.Running]: "running",
  [State.StartFailed]: "failed",
  [State.Stopped]: "failed",
};

export class Server {
  private client?: LanguageClient;
  /** Steps run one after another, so two quick changes of a setting cannot leave two servers. */
  private steps = Promise.resolve();

  constructor(
    private readonly environment: Environment,
    private readonly status: Status,
    private readonly log: LogOutputChannel,
  ) {}

  restart(): Promise<void> {
    return this.afterStopping(() => this.start());
  }

  setUp(): Promise<void> {
    return this.afterStopping(async () => {
      await this.install();
      await this.start();
    });
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((error) => this.log.warn(`The server did not stop in time: ${error}`));
  }

  private afterStopping(step: () => Promise<void>): Promise<void> {
    this.steps = this.steps
      .then(() => this.stop())
      .then(step)
      .catch((error) => void this.report(error));
    return this.steps;
  }

  private async start(): Promise<void> {
    if (!workspace.getConfiguration("sciedit").get("enable")) {
      this.status.set("off");
      return;
    }
    const command = await locateServer(this.environment);
    if (!command) {
      this.status.set("missing");
      void this.offerSetUp();
      return;
    }
    this.log.info(`Starting ${command}`);
    const client = new LanguageClient(
      "sciedit",
      { command, args: ["serve"], options: { cwd: homedir() } },
      {
        documentSelector: selector(),
        outputChannel: this.log,
        initializationOptions: () => serverSettings(),
        middleware: {
          workspace: { configuration: ({ items }) => items.map(({ scopeUri }) => serverSettings(scopeUri)) },
        },
      },
    );
    this.client = client;
    client.onDidChangeState(({ newState }) => this.client === client && this.status.set(STATES[newState]));
    await client.start();
  }

  async sendSettings(): Promise<void> {
    if (!this.client?.isRunning()) return;
    await this.client.sendNotification("workspace/didChangeConfiguration", { settings: { sciedit: serverSettings() } });
  }

  async checkProject(): Promise<void> {
    if (!this.client?.isRunning()) await this.restart();
    if (!this.client?.isRunning()) return;
    const document = window.activeTextEditor?.document;
    await commands.executeCommand("workbench.panel.markers.view.focus");
    await commands.executeCommand("sciedit.checkProject", ...(document ? [document.uri.toString()] : []));
  }

  private async install(): Promise<void> {
    this.status.set("installing");
    const options = { location: ProgressLocation.Notification, title: "Setting up sciedit", cancellable: true };
    await window.withProgress(options, async (_, cancellation) => {
      const abort = new AbortController();
      cancellation.onCancellationRequested(() => abort.abort());
      try {
        await this.environment.install(abort.signal);
      } catch (error) {
        if (!abort.signal.aborted) throw error;
      }
    });
  }

  private async offerSetUp(): Promise<void> {
    const offer = "sciedit needs its server. Setting it up downloads Python libraries once; checking is offline.";
    if (await window.showInformationMessage(offer, "Set up")) await this.setUp();
  }

  private async report(error: unknown): Promise<void> {
    const message = `sciedit could not start: ${error instanceof Error ? error.message : error}`;
    this.log.error(message);
    this.status.set("failed");
    if (await window.showErrorMessage(message, "Show log")) this.log.show();
  }
}
