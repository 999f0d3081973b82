// The entry point: connects commands and settings to the server.

import { commands, type ExtensionContext, window, workspace } from "vscode";
import { isChecked } from "./documents";
import { Environment } from "./environment";
import { Server } from "./server";
import { START_SETTINGS } from "./settings";
import { Status } from "./status";

let active: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("sciedit", { log: true });
  const status = new Status();
  const server = new Server(new Environment(context, log), status, log);
  active = server;

  // Any plain text file activates the extension, but only a document to check is worth a server.
  let wanted = false;
  const restart = () => {
    wanted ||= workspace.textDocuments.some(isChecked);
    if (wanted) void server.restart();
  };

  context.subscriptions.push(
    log,
    status,
    commands.registerCommand("sciedit.checkWholeProject", () => server.checkProject()),
    commands.registerCommand("sciedit.restart", () => server.restart()),
    commands.registerCommand("sciedit.setUp", () => server.setUp()),
    commands.registerCommand("sciedit.showLog", () => log.show()),
    commands.registerCommand("sciedit.openSettings", () =>
      commands.executeCommand("workbench.action.openSettings", `@ext:${context.extension.id}`),
    ),
    workspace.onDidOpenTextDocument(() => wanted || restart()),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeConfiguration((change) => {
      if (START_SETTINGS.some((key) => change.affectsConfiguration(`sciedit.${key}`))) restart();
      else if (change.affectsConfiguration("sciedit")) void server.sendSettings();
    }),
  );
  restart();
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
