// Which program is the server.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { basename, isAbsolute, resolve } from "node:path";
import { workspace } from "vscode";
import type { Environment } from "./environment";
import { findProgram } from "./executables";

/** The `sciedit.path` setting, else the extension's own environment, else PATH. Throws if the setting is wrong. */
export async function locateServer(environment: Environment): Promise<string | undefined> {
  const configured = configuredPath();
  if (!configured) {
    const own = await environment.server();
    const found = findProgram("sciedit");
    return own ?? (found && (await isSciedit(found)) ? found : undefined);
  }
  const path = basename(configured) === configured ? findProgram(configured) : expand(configured);
  if (path && (await isSciedit(path))) return path;
  throw new Error(`the setting sciedit.path names “${configured}”, which is not a working sciedit`);
}

/** The language client would start a wrong program five times, with a burst of obscure errors for each. */
function isSciedit(path: string): Promise<boolean> {
  return new Promise((answer) =>
    execFile(path, ["--version"], { cwd: homedir(), timeout: 30_000 }, (_, output) =>
      answer(output.startsWith("sciedit ")),
    ),
  );
}

function configuredPath(): string | undefined {
  const settings = workspace.getConfiguration("sciedit");
  return workspace.isTrusted ? settings.get<string>("path") : settings.inspect<string>("path")?.globalValue;
}

function expand(configured: string): string | undefined {
  const path = configured.replace(/^~(?=[\\/])/, () => homedir());
  if (isAbsolute(path)) return path;
  // Even the user's own relative path would let the workspace supply the program.
  const folder = workspace.isTrusted ? workspace.workspaceFolders?.[0] : undefined;
  return folder && resolve(folder.uri.fsPath, path);
}
