import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { create, type Font } from 'fontkit';
import { cached } from '../../model/cached';
import { Refusal } from '../../model/refusal';

/** Files of Hancom Office, Windows, macOS and Linux, the best first. */
const FILES = {
  sans: [
    'malgun.ttf',
    'AppleSDGothicNeo.ttc',
    'NotoSansCJK-Regular.ttc',
    'NotoSansKR-Regular.otf',
    'NotoSansCJKkr-Regular.otf',
    'NanumGothic.ttf',
    'HANDotum.ttf',
    'gulim.ttc',
    'UnDotum.ttf',
  ],
  sansBold: [
    'malgunbd.ttf',
    'NotoSansCJK-Bold.ttc',
    'NotoSansKR-Bold.otf',
    'NotoSansCJKkr-Bold.otf',
    'NanumGothicBold.ttf',
  ],
  serif: ['HANBatang.ttf', 'batang.ttc', 'NotoSerifCJK-Regular.ttc', 'NanumMyeongjo.ttf', 'UnBatang.ttf'],
  serifBold: ['HANBatangB.ttf', 'NotoSerifCJK-Bold.ttc', 'NanumMyeongjoBold.ttf'],
  symbols: ['seguisym.ttf', 'DejaVuSans.ttf', 'opens___.ttf', 'Arial Unicode.ttf', 'Apple Symbols.ttf'],
};

type Role = keyof typeof FILES;

const KOREAN_REGULAR = /kr-|Neo-Regular$/;

export interface ChosenFont {
  font: Font;
  isBold: boolean;
  hasAllGlyphs: boolean;
}

/** The Korean fonts of this computer. A document's own are seldom installed, and may seldom be embedded. */
export class SystemFonts {
  private readonly paths = new Map(fontFolders().flatMap(filesIn));
  private readonly opened = new Map<Role, Font[]>();

  choose(text: string, { isSerif, isBold }: { isSerif: boolean; isBold: boolean }): ChosenFont {
    const roles: Role[] = isSerif
      ? ['serifBold', 'serif', 'sansBold', 'sans']
      : ['sansBold', 'sans', 'serifBold', 'serif'];
    const codes = Array.from(text.trim(), (character) => character.codePointAt(0) ?? 0);
    let first: ChosenFont | undefined;
    for (const role of [...roles, 'symbols' as const].filter((each) => isBold || !each.endsWith('Bold'))) {
      if (role === 'symbols' && !first) break;
      for (const font of this.fontsOf(role)) {
        const hasAllGlyphs = codes.every((code) => font.hasGlyphForCodePoint(code));
        const chosen = { font, isBold: role.endsWith('Bold'), hasAllGlyphs };
        if (hasAllGlyphs) return chosen;
        first ??= chosen;
      }
    }
    if (first) return first;
    throw new Refusal('export_error', 'This computer has no Korean font to draw the pages with.', {
      hint: 'Install Noto Sans CJK or Nanum Gothic, and retry.',
    });
  }

  /** The best one of a role, and all those with symbols. */
  private fontsOf(role: Role): Font[] {
    return cached(this.opened, role, () => {
      const paths = FILES[role].flatMap((name) => this.paths.get(name.toLowerCase()) ?? []);
      return (role === 'symbols' ? paths : paths.slice(0, 1)).flatMap(openFont);
    });
  }
}

function openFont(path: string): Font[] {
  const file = create(readFileSync(path));
  if (!('fonts' in file)) return [file];
  const korean = file.fonts.filter(({ postscriptName }) => KOREAN_REGULAR.test(postscriptName ?? ''));
  return [...korean, ...file.fonts].slice(0, 1);
}

function fontFolders(): string[] {
  const { SystemRoot = 'C:\\Windows', LOCALAPPDATA = homedir() } = process.env;
  if (process.platform === 'win32')
    return [join(SystemRoot, 'Fonts'), join(LOCALAPPDATA, 'Microsoft', 'Windows', 'Fonts')];
  if (process.platform === 'darwin')
    return ['/System/Library/Fonts', '/Library/Fonts', join(homedir(), 'Library/Fonts')];
  return [
    '/usr/share/fonts',
    '/usr/local/share/fonts',
    join(homedir(), '.local/share/fonts'),
    join(homedir(), '.fonts'),
  ];
}

/** Paths by lower-case name. A folder that is missing, or may not be read, has none. */
function filesIn(folder: string): [string, string][] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [[basename(path).toLowerCase(), path]];
    });
  } catch {
    return [];
  }
}
