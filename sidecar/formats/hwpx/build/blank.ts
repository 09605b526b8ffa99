import { escapeText } from '../../xml/escape';
import { numberingMarkup } from '../write/entries';
import { frameMarkup } from '../write/markup';

// The parts of an empty document: A4, one section, 10-point text.

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes" ?>';
const HWPML = 'http://www.hancom.co.kr/hwpml';
const NAMESPACES = Object.entries({ hp: 'paragraph', hs: 'section', hc: 'core', hh: 'head' })
  .map(([prefix, name]) => `xmlns:${prefix}="${HWPML}/2011/${name}"`)
  .join(' ');
const SCRIPTS = ['hangul', 'latin', 'hanja', 'japanese', 'other', 'symbol', 'user'];
const FONTS = ['함초롬바탕', '함초롬돋움', '굴림체'];
const PAGE = { width: 59528, height: 84188, side: 5668 };

export const FONT_IDS = { serif: 0, sans: 1, monospace: 2 } as const;
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.side;

export function forEachScript(value: number): string {
  return SCRIPTS.map((script) => `${script}="${value}"`).join(' ');
}

function list(name: string, entries: string[]): string {
  return `<hh:${name} itemCnt="${entries.length}">${entries.join('')}</hh:${name}>`;
}

function margins(): string {
  const sides = ['intent', 'left', 'right', 'prev', 'next'].map((side) => `<hc:${side} value="0" unit="HWPUNIT"/>`);
  return `<hh:margin>${sides.join('')}</hh:margin><hh:lineSpacing type="PERCENT" value="160" unit="HWPUNIT"/>`;
}

export function blankHeader(): string {
  const fonts = FONTS.map((face, id) => `<hh:font id="${id}" face="${face}" type="TTF" isEmbedded="0"/>`).join('');
  const faces = SCRIPTS.map(
    (script) => `<hh:fontface lang="${script.toUpperCase()}" fontCnt="${FONTS.length}">${fonts}</hh:fontface>`,
  );
  const text =
    '<hh:charPr id="0" height="1000" textColor="#000000" shadeColor="none" useFontSpace="0" useKerning="0" symMark="NONE" borderFillIDRef="1">' +
    `<hh:fontRef ${forEachScript(FONT_IDS.serif)}/><hh:ratio ${forEachScript(100)}/><hh:spacing ${forEachScript(0)}/>` +
    `<hh:relSz ${forEachScript(100)}/><hh:offset ${forEachScript(0)}/>` +
    '<hh:underline type="NONE" shape="SOLID" color="#000000"/><hh:strikeout shape="NONE" color="#000000"/>' +
    '<hh:outline type="NONE"/><hh:shadow type="NONE" color="#B2B2B2" offsetX="10" offsetY="10"/></hh:charPr>';
  const paragraph =
    '<hh:paraPr id="0" tabPrIDRef="0" condense="0" fontLineHeight="0" snapToGrid="1" suppressLineNumbers="0" checked="0">' +
    '<hh:align horizontal="JUSTIFY" vertical="BASELINE"/><hh:heading type="NONE" idRef="0" level="0"/>' +
    '<hh:breakSetting breakLatinWord="KEEP_WORD" breakNonLatinWord="KEEP_WORD" widowOrphan="0" keepWithNext="0" keepLines="0" pageBreakBefore="0" lineWrap="BREAK"/>' +
    '<hh:autoSpacing eAsianEng="0" eAsianNum="0"/>' +
    `<hp:switch><hp:case hp:required-namespace="${HWPML}/2016/HwpUnitChar">${margins()}</hp:case><hp:default>${margins()}</hp:default></hp:switch>` +
    '<hh:border borderFillIDRef="1" offsetLeft="0" offsetRight="0" offsetTop="0" offsetBottom="0" connect="0" ignoreMargin="0"/></hh:paraPr>';
  return [
    `${DECLARATION}<hh:head ${NAMESPACES} version="1.4" secCnt="1">`,
    '<hh:beginNum page="1" footnote="1" endnote="1" pic="1" tbl="1" equation="1"/><hh:refList>',
    list('fontfaces', faces),
    list('borderFills', [frameMarkup('none')]),
    list('charProperties', [text]),
    list('tabProperties', ['<hh:tabPr id="0" autoTabLeft="0" autoTabRight="0"/>']),
    list('numberings', [numberingMarkup()]),
    list('paraProperties', [paragraph]),
    list('styles', [styleMarkup('바탕글', 'Normal', '0', '0')]),
    '</hh:refList><hh:compatibleDocument targetProgram="HWP201X"><hh:layoutCompatibility/></hh:compatibleDocument>',
    '<hh:docOption><hh:linkinfo path="" pageInherit="0" footnoteInherit="0"/></hh:docOption>',
    '<hh:trackchageConfig flags="56"/></hh:head>',
  ].join('');
}

export function styleMarkup(name: string, englishName: string, paraPr: string, charPr: string): string {
  return (
    `<hh:style id="0" type="PARA" name="${name}" engName="${englishName}" paraPrIDRef="${paraPr}" ` +
    `charPrIDRef="${charPr}" nextStyleIDRef="0" langID="1042" lockForm="0"/>`
  );
}

function noteSetup(tag: string, lineLength: number, place: string): string {
  return (
    `<hp:${tag}><hp:autoNumFormat type="DIGIT" userChar="" prefixChar="" suffixChar=")" supscript="0"/>` +
    `<hp:noteLine length="${lineLength}" type="SOLID" width="0.12 mm" color="#000000"/>` +
    '<hp:noteSpacing betweenNotes="283" belowLine="567" aboveLine="850"/><hp:numbering type="CONTINUOUS" newNum="1"/>' +
    `<hp:placement place="${place}" beneathText="0"/></hp:${tag}>`
  );
}

/** The run that opens a section's first paragraph. */
export function pageSetupRun(outline: string): string {
  const borders = ['BOTH', 'EVEN', 'ODD'].map(
    (pages) =>
      `<hp:pageBorderFill type="${pages}" borderFillIDRef="1" textBorder="PAPER" headerInside="0" footerInside="0" fillArea="PAPER">` +
      '<hp:offset left="1417" right="1417" top="1417" bottom="1417"/></hp:pageBorderFill>',
  );
  return [
    '<hp:run charPrIDRef="0"><hp:secPr id="" textDirection="HORIZONTAL" spaceColumns="1134" tabStop="8000" tabStopVal="4000" ',
    `tabStopUnit="HWPUNIT" outlineShapeIDRef="${outline}" memoShapeIDRef="0" textVerticalWidthHead="0" masterPageCnt="0">`,
    '<hp:grid lineGrid="0" charGrid="0" wonggojiFormat="0"/><hp:startNum pageStartsOn="BOTH" page="0" pic="0" tbl="0" equation="0"/>',
    '<hp:visibility hideFirstHeader="0" hideFirstFooter="0" hideFirstMasterPage="0" border="SHOW_ALL" fill="SHOW_ALL" ',
    'hideFirstPageNum="0" hideFirstEmptyLine="0" showLineNumber="0"/>',
    '<hp:lineNumberShape restartType="0" countBy="0" distance="0" startNumber="0"/>',
    `<hp:pagePr landscape="WIDELY" width="${PAGE.width}" height="${PAGE.height}" gutterType="LEFT_ONLY">`,
    `<hp:margin header="2834" footer="2834" gutter="0" left="${PAGE.side}" right="${PAGE.side}" top="4252" bottom="2834"/></hp:pagePr>`,
    noteSetup('footNotePr', -1, 'EACH_COLUMN'),
    noteSetup('endNotePr', 14692344, 'END_OF_DOCUMENT'),
    ...borders,
    '</hp:secPr><hp:ctrl><hp:colPr id="" type="NEWSPAPER" layout="LEFT" colCount="1" sameSz="1" sameGap="0"/></hp:ctrl></hp:run>',
  ].join('');
}

export function sectionPart(paragraphs: string): string {
  return `${DECLARATION}<hs:sec ${NAMESPACES}>${paragraphs}</hs:sec>`;
}

export interface BinaryItem {
  id: string;
  part: string;
  mediaType: string;
}

export function contentsPart(title: string, binaries: readonly BinaryItem[]): string {
  const item = (id: string, href: string, type = 'application/xml', more = ''): string =>
    `<opf:item id="${id}" href="${href}" media-type="${type}"${more}/>`;
  return [
    `${DECLARATION}<opf:package xmlns:opf="http://www.idpf.org/2007/opf/" version="" unique-identifier="" id="">`,
    `<opf:metadata><opf:title>${escapeText(title)}</opf:title><opf:language>ko</opf:language></opf:metadata><opf:manifest>`,
    item('header', 'Contents/header.xml'),
    ...binaries.map(({ id, part, mediaType }) => item(id, part, mediaType, ' isEmbeded="1"')),
    item('section0', 'Contents/section0.xml'),
    item('settings', 'settings.xml'),
    '</opf:manifest><opf:spine><opf:itemref idref="header" linear="yes"/><opf:itemref idref="section0" linear="yes"/></opf:spine></opf:package>',
  ].join('');
}

export const VERSION_PART =
  `${DECLARATION}<hv:HCFVersion xmlns:hv="${HWPML}/2011/version" tagetApplication="WORDPROCESSOR" major="5" minor="1" ` +
  'micro="0" buildNumber="1" os="1" xmlVersion="1.4" application="Countersign" appVersion="1"/>';

export const SETTINGS_PART =
  `${DECLARATION}<ha:HWPApplicationSetting xmlns:ha="${HWPML}/2011/app">` +
  '<ha:CaretPosition listIDRef="0" paraIDRef="0" pos="0"/></ha:HWPApplicationSetting>';

export const CONTAINER_PART =
  `${DECLARATION}<ocf:container xmlns:ocf="urn:oasis:names:tc:opendocument:xmlns:container"><ocf:rootfiles>` +
  '<ocf:rootfile full-path="Contents/content.hpf" media-type="application/hwpml-package+xml"/>' +
  '<ocf:rootfile full-path="Preview/PrvText.txt" media-type="text/plain"/></ocf:rootfiles></ocf:container>';

export const MANIFEST_PART = `${DECLARATION}<odf:manifest xmlns:odf="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"/>`;
