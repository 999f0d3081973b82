// The editor's settings as the server gets them.

import { Uri, workspace } from "vscode";

/** A change to one of these starts the server anew. */
export const START_SETTINGS = ["enable", "path", "languages"];
const CLIENT_SETTINGS = new Set([...START_SETTINGS, "trace"]);

/** Only what somebody has set: VS Code's defaults would otherwise override the user's own sciedit.toml. */
export function serverSettings(scopeUri?: string): Record<string, unknown> {
  const settings = workspace.getConfiguration("sciedit", scopeUri ? Uri.parse(scopeUri) : undefined);
  const isSet = (key: string) => {
    const values = settings.inspect(key);
    return (values?.workspaceFolderValue ?? values?.workspaceValue ?? values?.globalValue) !== undefined;
  };
  const keys = Object.keys(settings).filter((key) => !CLIENT_SETTINGS.has(key) && isSet(key));
  return Object.fromEntries(keys.map((key) => [key, settings.get(key)]));
}
