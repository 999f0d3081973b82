// Finding programs. Nothing here looks into the workspace, so a folder that was merely opened cannot supply one.

import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

export function executableName(program: string): string {
  return process.platform === "win32" ? `${program}.exe` : program;
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Also looks where pipx and uv install, since an editor started from the desktop often lacks the shell's PATH. */
export function findProgram(program: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(homedir(), ".local", "bin")];
  return folders
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, executableName(program)))
    .find(isExecutable);
}
