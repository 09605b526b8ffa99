import type { Page, Protection, Story } from '../../../model/document';
import type { Package } from '../../opc/package';
import type { XmlNode } from '../../xml/node';
import { isOn, pointsOf } from '../values';
import type { ThemeFonts } from './properties';

const RESTRICTIONS = new Map<string | undefined, Protection>([
  ['readOnly', { allows: 'nothing', reason: 'protected as read-only (Restrict Editing)' }],
  ['comments', { allows: 'comments', reason: 'protected for comments (Restrict Editing)' }],
  ['trackedChanges', { allows: 'tracked', reason: 'protected for tracked changes (Restrict Editing)' }],
  ['forms', { allows: 'forms', reason: 'protected for filling in forms (Restrict Editing)' }],
]);

/** What no range of the document is exempt from. */
export function readSeal(source: Package, settings: XmlNode | undefined): Protection | undefined {
  if (source.archive.names().some((name) => /^_xmlsignatures\/.*\.xml$/i.test(name))) {
    return { allows: 'nothing', reason: 'digitally signed, and any edit would void the signature' };
  }
  const guard = settings?.child('writeProtection');
  const hasPassword = guard?.attribute('hash') ?? guard?.attribute('hashValue') ?? guard?.attribute('password');
  return hasPassword ? { allows: 'nothing', reason: 'protected by a password to modify' } : undefined;
}

export function readRestriction(settings: XmlNode | undefined): Protection | undefined {
  const element = settings?.child('documentProtection');
  const isEnforced = element?.attribute('enforcement') !== undefined && isOn(element, 'enforcement');
  return isEnforced ? RESTRICTIONS.get(element?.attribute('edit')) : undefined;
}

const LETTER = { width: 612, height: 792, margin: 72 };

export function readPage(section: XmlNode | undefined): Page {
  const [size, margins] = [section?.child('pgSz'), section?.child('pgMar')];
  const margin = (side: string): number => Math.abs(pointsOf(margins?.attribute(side)) ?? LETTER.margin);
  return {
    width: pointsOf(size?.attribute('w')) || LETTER.width,
    height: pointsOf(size?.attribute('h')) || LETTER.height,
    margins: { top: margin('top'), right: margin('right'), bottom: margin('bottom'), left: margin('left') },
  };
}

/** The pages that show each header and footer, by part. A section without one of its own takes the last one's. */
export function readMarginPages(
  sections: readonly XmlNode[],
  settings: XmlNode | undefined,
  partOf: (relationship: string | undefined) => string | undefined,
): Map<string, Story['pages']> {
  const alternates = isOn(settings?.child('evenAndOddHeaders'));
  const inForce = new Map<string, XmlNode>();
  const pages = new Map<string, Story['pages']>();
  for (const section of sections) {
    for (const reference of section.elements().filter(({ name }) => name.endsWith('erReference')))
      inForce.set(`${reference.name} ${reference.attribute('type')}`, reference);
    const shownOn = new Map<string, Story['pages']>([['default', alternates ? 'odd' : 'all']]);
    if (alternates) shownOn.set('even', 'even');
    if (isOn(section.child('titlePg'))) shownOn.set('first', 'first');
    for (const reference of inForce.values()) {
      const [part, shown] = [partOf(reference.attribute('id')), shownOn.get(reference.attribute('type') ?? 'default')];
      if (part && shown && !pages.has(part)) pages.set(part, shown);
    }
  }
  return pages;
}

export function readThemeFonts(theme: XmlNode | undefined): ThemeFonts {
  const scheme = theme?.child('themeElements', 'fontScheme');
  const [major, minor] = ['majorFont', 'minorFont'].map(
    (name) => scheme?.child(name, 'latin')?.attribute('typeface') || undefined,
  );
  return { major, minor };
}
