// A real editor with the packaged extension: code-server, seen through Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const VSIX = resolve(import.meta.dirname, "../sciedit.vsix");
const PATH = process.env.PATH.split(delimiter);
const onPath = (program) => PATH.map((folder) => join(folder, program)).find(existsSync) ?? program;
const CODE_SERVER = process.env.CODE_SERVER ?? onPath("code-server");
const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "editor.wordWrap": "on",
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
};

export class Editor {
  home = mkdtempSync(join(tmpdir(), "sciedit-editor-"));
  workspace = join(this.home, "paper");

  /** Writes a file of the workspace. */
  write(name, text, options) {
    const path = join(this.workspace, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, options);
    return path;
  }

  async start({ file, settings = {}, flags = [], view = {} }) {
    this.write("../data/User/settings.json", JSON.stringify({ ...QUIET, ...settings }));
    const places = { config: "config.yaml", "user-data-dir": "data", "extensions-dir": "extensions" };
    const common = Object.entries(places).map(([flag, name]) => `--${flag}=${join(this.home, name)}`);
    // code-server needs the Node.js beside it. As on a new user's machine, there is no sciedit.
    const folders = [dirname(CODE_SERVER), ...PATH.filter((folder) => !existsSync(join(folder, "sciedit")))];
    const env = {
      ...process.env,
      PATH: folders.join(delimiter),
      EXTENSIONS_GALLERY: "{}",
      SCIEDIT_CONFIG_DIR: join(this.home, "settings"),
      SCIEDIT_CACHE_DIR: join(this.home, "cache"),
    };
    execFileSync(CODE_SERVER, [...common, `--install-extension=${VSIX}`], { env, stdio: "pipe" });
    const serving = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
    this.server = spawn(CODE_SERVER, [...common, ...serving, ...flags], { env, detached: true });
    const address = await this.#address();

    this.browser = await chromium.launch({
      executablePath: onPath("chromium"),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    this.page = await this.browser.newPage({ viewport: { width: 1100, height: 640 }, ...view });
    this.page.setDefaultTimeout(90_000);
    const payload = JSON.stringify([["openFile", `vscode-remote://${address}${join(this.workspace, file)}`]]);
    await this.page.goto(`http://${address}/?${new URLSearchParams({ folder: this.workspace, payload })}`);
    await this.page.locator(".editor-instance .view-line").first().waitFor();
  }

  async #address() {
    for await (const line of createInterface({ input: this.server.stdout })) {
      const address = line.match(/listening on http:\/\/([\d.:]+)/)?.[1];
      if (address) return address;
    }
    throw new Error("code-server ended before it listened");
  }

  get squiggles() {
    return this.page.locator(".editor-instance .squiggly-warning");
  }

  get status() {
    return this.page.locator('[id="sciedit.sciedit.status"]');
  }

  line(text) {
    return this.page.locator(".editor-instance .view-line", { hasText: new RegExp(text.replaceAll(" ", "\\s")) });
  }

  async acceptSetUp() {
    await this.page.locator(".notification-toast").getByRole("button", { name: "Set up" }).click();
    await this.status.filter({ hasText: /\d/ }).waitFor({ timeout: 600_000 });
  }

  async command(title) {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${title}`);
    await this.page.locator(".quick-input-list-entry", { hasText: title }).first().click();
  }

  /** Puts the cursor on a squiggle and opens its menu of fixes. */
  async openQuickFixes(squiggle = this.squiggles.first()) {
    const { x, y, height } = await squiggle.boundingBox();
    await this.page.mouse.click(x + 6, y + height / 2);
    await this.page.keyboard.press("Control+.");
    const actions = this.page.locator(".action-widget .monaco-list-row.action");
    await actions.first().waitFor();
    return actions;
  }

  /** The menu ignores a click until the mouse has moved over it. */
  async choose(action) {
    const { x, y, height } = await action.boundingBox();
    await this.page.mouse.move(x + 40, y + height / 2, { steps: 3 });
    await action.click();
  }

  async saveEvidence(folder) {
    await this.page.screenshot({ path: join(folder, "failure.png") });
    cpSync(join(this.home, "data/logs"), join(folder, "logs"), { recursive: true });
  }

  async close() {
    await this.browser?.close();
    if (this.server?.exitCode === null) {
      process.kill(-this.server.pid);
      await once(this.server, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
