// The extension's own Python environment, built from the wheel that is packed with it.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { ExtensionContext, LogOutputChannel } from "vscode";
import { executableName, findProgram, isExecutable } from "./executables";

const PYTHON_NAMES = ["python3", "python", "py", "python3.13", "python3.12", "python3.11"];
const PYTHON_IS_RECENT = "import sys; sys.exit(sys.version_info < (3, 11))";

export class Environment {
  private readonly home: string;
  private readonly folder: string;
  private readonly wheels: string;
  /** Names the wheel that was installed. It is written last, so a broken-off setup is never taken for a server. */
  private readonly stamp: string;

  constructor(
    context: ExtensionContext,
    private readonly log: LogOutputChannel,
  ) {
    this.home = context.globalStorageUri.fsPath;
    this.folder = join(this.home, "server");
    this.wheels = context.asAbsolutePath("dist");
    this.stamp = join(this.folder, "wheel.sha256");
  }

  /** The server, unless it is missing, has lost its Python, or came with another release of the extension. */
  async server(): Promise<string | undefined> {
    const server = this.program("sciedit");
    if (!existsSync(this.stamp) || ![server, this.program("python")].every(isExecutable)) return undefined;
    return (await readFile(this.stamp, "utf8")) === (await digest(await this.wheel())) ? server : undefined;
  }

  async install(signal: AbortSignal): Promise<void> {
    const wheel = await this.wheel();
    await mkdir(this.home, { recursive: true });
    const uv = findProgram("uv");
    const creator = uv ?? (await this.findPython(signal));
    await rm(this.folder, { recursive: true, force: true });
    if (uv) {
      await this.run(creator, ["venv", "--no-project", "--python", ">=3.11", this.folder], signal);
      await this.run(creator, ["pip", "install", "--python", this.program("python"), wheel], signal);
    } else {
      await this.run(creator, ["-m", "venv", this.folder], signal);
      await this.run(this.program("python"), ["-m", "pip", "install", wheel], signal);
    }
    await writeFile(this.stamp, await digest(wheel));
  }

  private program(name: string): string {
    return join(this.folder, process.platform === "win32" ? "Scripts" : "bin", executableName(name));
  }

  private async wheel(): Promise<string> {
    const name = (await readdir(this.wheels)).find((name) => name.endsWith(".whl"));
    if (!name) throw new Error("this build of the extension holds no wheel");
    return join(this.wheels, name);
  }

  private async findPython(signal: AbortSignal): Promise<string> {
    for (const python of PYTHON_NAMES.flatMap((name) => findProgram(name) ?? [])) {
      try {
        await this.run(python, ["-c", PYTHON_IS_RECENT], signal);
        return python;
      } catch {
        signal.throwIfAborted();
      }
    }
    throw new Error("found neither Python 3.11 or newer nor uv; install one of them and try again");
  }

  private run(program: string, args: string[], signal: AbortSignal): Promise<void> {
    this.log.info([program, ...args].join(" "));
    return new Promise((resolve, reject) => {
      // Python and uv read modules and settings from the current folder, so it must not be the workspace.
      const child = spawn(program, args, { cwd: this.home, signal, stdio: ["ignore", "pipe", "pipe"] });
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on("line", (line) => this.log.info(line));
      }
      child.on("error", reject);
      child.on("close", (status) =>
        status === 0 ? resolve() : reject(new Error(`${program} ended with status ${status}`)),
      );
    });
  }
}

async function digest(path: string): Promise<string> {
  return createHash("sha256")
    .update(await readFile(path))
    .digest("hex");
}
