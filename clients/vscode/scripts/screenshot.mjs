// Opens the sample paper in the editor and saves docs/images/vscode.png.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Editor } from "../test/editor.mjs";

const REPOSITORY = resolve(import.meta.dirname, "../../..");

const editor = new Editor();
try {
  editor.write("paper.tex", readFileSync(resolve(REPOSITORY, "examples/paper.tex")));
  await editor.start({
    file: "paper.tex",
    flags: ["--disable-workspace-trust"],
    settings: { "workbench.activityBar.location": "hidden", "editor.occurrencesHighlight": "off" },
    view: { viewport: { width: 1100, height: 720 }, deviceScaleFactor: 1.5 },
  });
  await editor.acceptSetUp();
  await editor.command("View: Toggle Primary Side Bar Visibility");
  await editor.command("Notifications: Clear All Notifications");
  await editor.command("View: Toggle Problems");
  await editor.page.waitForTimeout(5000); // findings come in batches, and nothing says which is the last
  await editor.command("View: Focus Active Editor Group");
  await editor.command("Go to Next Problem (Error, Warning, Info)");
  await editor.page.keyboard.press("Escape");
  await editor.page.waitForTimeout(1000);
  await editor.openQuickFixes();
  await editor.page.screenshot({ path: resolve(REPOSITORY, "docs/images/vscode.png") });
} finally {
  await editor.close();
}
