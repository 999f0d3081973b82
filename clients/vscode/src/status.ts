// The status bar item: the server's state, and the number of findings in the active document.

import { type Disposable, languages, StatusBarAlignment, ThemeColor, window } from "vscode";
import { isChecked } from "./documents";

const LOOKS = {
  off: { icon: "circle-slash", tooltip: "sciedit is switched off", command: "sciedit.openSettings" },
  missing: {
    icon: "warning",
    tooltip: "The sciedit server is not set up. Click to set it up.",
    command: "sciedit.setUp",
  },
  installing: { icon: "sync~spin", tooltip: "Setting up the sciedit server", command: "sciedit.showLog" },
  starting: { icon: "sync~spin", tooltip: "sciedit is starting", command: "sciedit.showLog" },
  running: { icon: "pencil", tooltip: "sciedit is running", command: "workbench.actions.view.problems" },
  failed: { icon: "error", tooltip: "sciedit has stopped. Click for the log.", command: "sciedit.showLog" },
};

export type ServerState = keyof typeof LOOKS;

export class Status implements Disposable {
  private state: ServerState = "starting";
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right);
  private readonly listeners = [
    window.onDidChangeActiveTextEditor(() => this.draw()),
    languages.onDidChangeDiagnostics(() => this.draw()),
  ];

  set(state: ServerState): void {
    this.state = state;
    this.draw();
  }

  dispose(): void {
    for (const held of [this.item, ...this.listeners]) held.dispose();
  }

  private draw(): void {
    const document = window.activeTextEditor?.document;
    if (!document || !isChecked(document)) {
      this.item.hide();
      return;
    }
    const { icon, tooltip, command } = LOOKS[this.state];
    const findings = languages.getDiagnostics(document.uri).filter(({ source }) => source === "sciedit").length;
    const needsAttention = this.state === "missing" || this.state === "failed";
    this.item.name = "sciedit";
    this.item.text = `$(${icon}) sciedit${findings ? ` ${findings}` : ""}`;
    this.item.tooltip = tooltip;
    this.item.command = command;
    this.item.backgroundColor = needsAttention ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    this.item.show();
  }
}
