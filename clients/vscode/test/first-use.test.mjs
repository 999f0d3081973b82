// One session of a new user, from installing the .vsix on. Each test continues the one before.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { Editor } from "./editor.mjs";

const editor = new Editor();
const trace = join(editor.home, "program-ran");
const program = join(editor.workspace, "program.sh");
let broken = false;

function step(name, action) {
  test(name, async (context) => {
    if (broken) return context.skip("an earlier step failed");
    broken = true;
    await action();
    broken = false;
  });
}

before(async () => {
  editor.write("paper.tex", "We solve the the equation for $x$.\n\nIt doesn't converge in 3 steps.\n");
  editor.write("chapter.tex", "The error is is small.\n");
  editor.write("sciedit.toml", `# Ours.\nstrictness = "relaxed"\n\n[rules]\nneeds-editing = "off"\n`);
  editor.write("program.sh", `#!/bin/sh\ntouch '${trace}'\n`, { mode: 0o755 });
  editor.write(".vscode/settings.json", JSON.stringify({ "sciedit.path": program }));
  await editor.start({ file: "paper.tex" });
});

after(async () => {
  if (broken) await editor.saveEvidence(resolve(import.meta.dirname, "../test-output")).catch(console.error);
  await editor.close();
});

step("the server is set up from the packed wheel, and squiggles appear", async () => {
  await editor.acceptSetUp();
  await editor.status.filter({ hasText: "sciedit 2" }).waitFor();
  await editor.squiggles.nth(1).waitFor();
});

step("the untrusted workspace's own program was not run", () => {
  assert.equal(existsSync(trace), false);
});

step("a quick fix corrects the text and removes its squiggle", async () => {
  await editor.openQuickFixes();
  await editor.page.keyboard.press("Enter");
  await editor.line("We solve the equation").waitFor();
  await editor.status.filter({ hasText: "sciedit 1" }).waitFor();
});

step("switching a rule off writes sciedit.toml", async () => {
  await editor.squiggles.nth(1).waitFor({ state: "detached" });
  const actions = await editor.openQuickFixes();
  await editor.choose(actions.filter({ hasText: /\boff\b/ }));
  await editor.squiggles.waitFor({ state: "detached" });
  assert.match(readFileSync(join(editor.workspace, "sciedit.toml"), "utf8"), /# Ours\.[\s\S]*contraction/);
});

step("a changed setting reaches the server", async () => {
  const settings = { "sciedit.path": program, "sciedit.rules": { "small-numeral": "error" } };
  editor.write(".vscode/settings.json", JSON.stringify(settings));
  await editor.page.locator(".editor-instance .squiggly-error").waitFor();
});

step("checking the project reaches a chapter that is not open", async () => {
  await editor.command("sciedit: Check the Whole Project");
  await editor.page.locator(".markers-panel").getByText("chapter.tex").waitFor();
});

step("once trusted, the workspace may choose the program, and a wrong one is named", async () => {
  await editor.command("Manage Workspace Trust");
  await editor.page
    .getByRole("button", { name: /^Trust\b/ })
    .first()
    .click();
  await editor.page.locator(".notification-toast", { hasText: "not a working sciedit" }).first().waitFor();
  assert.equal(existsSync(trace), true);
});
