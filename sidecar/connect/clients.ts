import { homedir } from 'node:os';
import { join } from 'node:path';
import { listFolder } from '../workspace/store/json-files';
import { JSON_SYNTAX, type Syntax, TOML_SYNTAX } from './syntax';
import type { ClientId } from './types';

/** The facts that decide where files are. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

interface Client {
  label: string;
  syntax: Syntax;
  needsRoots?: boolean;
  file(machine: Machine): string;
}

export const CLIENTS: Record<ClientId, Client> = {
  'claude-desktop': {
    label: 'Claude Desktop',
    needsRoots: true,
    syntax: JSON_SYNTAX,
    file: (machine) => join(claudeDesktopFolder(machine), 'claude_desktop_config.json'),
  },
  'claude-code': {
    label: 'Claude Code',
    syntax: JSON_SYNTAX,
    file: ({ home, env }) => join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
  },
  codex: {
    label: 'Codex',
    syntax: TOML_SYNTAX,
    file: ({ home, env }) => join(env.CODEX_HOME || join(home, '.codex'), 'config.toml'),
  },
  cursor: {
    label: 'Cursor',
    syntax: JSON_SYNTAX,
    file: ({ home }) => join(home, '.cursor', 'mcp.json'),
  },
};

function claudeDesktopFolder({ platform, home, env }: Machine): string {
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Claude');
  if (platform !== 'win32') return join(env.XDG_CONFIG_HOME || join(home, '.config'), 'Claude');

  // Installed as an MSIX package, it has a private AppData.
  const packages = join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Packages');
  const msix = listFolder(packages).find((name) => name.startsWith('Claude_'));
  const roaming = env.APPDATA || join(home, 'AppData', 'Roaming');
  if (!msix) return join(roaming, 'Claude');
  const own = join(packages, msix, 'LocalCache', 'Roaming', 'Claude');
  // Until it has a private file, it reads the one that an older install left. A new one would hide those servers.
  const hasConfig = (folder: string): boolean => listFolder(folder).includes('claude_desktop_config.json');
  return !hasConfig(own) && hasConfig(join(roaming, 'Claude')) ? join(roaming, 'Claude') : own;
}
