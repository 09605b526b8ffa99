import { afterEach, describe, expect, it, vi } from 'vitest';
import { listComments } from '../../model/document/comments';
import { listRevisions } from '../../model/revisions/list';
import { IMAGE, PNG } from '../testing/picture';
import { TestFile } from '../testing/test-file';
import { Archive } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';
import { buildDocx, CLAUSES, comment, commented, link, note, noteMark, numbered, p, run, styled } from './testing';

const open = async (body: string, more = {}) => TestFile.open(await buildDocx({ body, ...more }));
const RELATIONSHIPS = 'word/_rels/document.xml.rels';

describe('links', () => {
  it('are one revision, which is rejected whole', async () => {
    const tested = await open(p('See the terms here.'));
    const { tracked } = await tested.save({ op: 'set_link', old_text: 'terms', url: 'https://example.com/a?b=1&c=2' });
    expect(tracked.xml()).toContain('HYPERLINK "https://example.com/a?b=1&amp;c=2"');
    expect(tracked.xml('word/styles.xml')).toContain('<w:name w:val="Hyperlink"/>');
    const revisions = listRevisions(tracked.document);
    expect(revisions).toMatchObject([{ kind: 'format', newText: 'terms' }]);
    const { direct } = await tracked.save({ op: 'reject_revision', element_id: revisions[0]!.id });
    expect(direct.xml()).not.toMatch(/fldChar|Hyperlink/);
  });

  it('take their address with them, and are tracked as a field when they go', async () => {
    const tested = await open(p('See ', link(run('the terms', '<w:color w:val="0000FF"/><w:u w:val="single"/>'))));
    const { tracked, direct } = await tested.save({ op: 'set_link', old_text: 'the terms', url: '' });
    expect(direct.xml() + direct.xml(RELATIONSHIPS)).not.toMatch(/example\.com\/terms|<w:hyperlink|<w:u /);
    expect(tracked.xml()).toMatch(/<w:delInstrText[^>]*> HYPERLINK "https:\/\/example.com\/terms"/);
  });

  it("to a clause's number are a field and a bookmark", async () => {
    const tested = await open(
      numbered(0, 'Fees') + numbered(1, 'Late sums') + numbered(2, 'Interest') + p('As agreed.'),
      { numbering: CLAUSES },
    );
    const spans = [{ text: '1.1(a)', refers_to: tested.idOf('Interest') }];
    const { tracked } = await tested.save({ old_text: 'agreed', new_text: 'clause 1.1(a) says', spans });
    const [, name] = /w:name="(\w+)"\/>.*?Interest/.exec(tracked.xml())!;
    expect(tracked.xml()).toContain(` REF ${name} \\w \\h `);
  });
});

describe('a new footnote', () => {
  it('gets its part, separators and styles where the file has none', async () => {
    const { tracked } = await (await open(p('The Term.'))).save({
      op: 'insert_note',
      old_text: 'Term.',
      new_text: 'Renewals too.',
    });
    expect(tracked.xml('word/footnotes.xml')).toMatch(
      /"separator".*"continuationSeparator".*<w:footnoteRef\/>.*Renewals/,
    );
    expect(tracked.xml('word/styles.xml')).toMatch(/footnote reference.*superscript/);
    expect(listRevisions(tracked.document)).toHaveLength(1);
  });

  it('is in the font of small print, and no larger', async () => {
    const tested = await open(p(run('The Term.', '<w:rFonts w:ascii="Arial"/><w:sz w:val="16"/>')));
    const { direct } = await tested.save({ op: 'insert_note', old_text: 'Term.', new_text: 'Renewals too.' });
    expect(direct.xml('word/footnotes.xml')).toMatch(
      /"Arial"\/><w:sz w:val="16"\/><w:szCs[^>]*><\/w:rPr><w:t[^>]*>Renewals/,
    );
  });

  it('looks like the others, and is stored and numbered in the order of the marks', async () => {
    const other = `<w:footnote w:id="1">${styled('<w:jc w:val="both"/>', '<w:r><w:footnoteRef/></w:r>', run(' Old.', '<w:sz w:val="16"/>'))}</w:footnote>`;
    const tested = await open(p('First.') + p('Second.', noteMark(1)), { footnotes: other });
    const { direct } = await tested.save({ op: 'insert_note', old_text: 'First.', new_text: 'New.' });
    expect(direct.xml('word/footnotes.xml')).toMatch(/id="1".*"both".*"16".*New\..*id="2".*Old\./);
    expect(direct.xml()).toMatch(/First.*Reference w:id="1".*Second.*Reference w:id="2"/);
  });

  it('is refused inside another', async () => {
    const tested = await open(p('Text', noteMark(1)), { footnotes: note(1, ' A note.') });
    expect(tested.refusal({ op: 'insert_note', old_text: 'A note.', new_text: 'More' }).code).toBe('not_editable');
  });
});

it('stores a picture once, however often it is put in', async () => {
  const tested = await open(p('One') + p('Two'));
  const picture = { op: 'insert_block', position: 'after', kind: 'image', image: IMAGE, new_text: 'A "seal"' } as const;
  const { tracked } = await tested.save({ ...picture, at: 'One' }, { ...picture, at: 'Two' });
  const media = tracked.file.parts.names().filter((name) => name.includes('media'));
  expect(media.map((name) => tracked.file.media(name))).toEqual([{ bytes: PNG, mediaType: 'image/png' }]);
  expect(tracked.xml().match(/<wp:docPr id="\d+" [^>]*descr="A &quot;seal&quot;"/g)).toHaveLength(2);
});

it('refuses a picture in a header that no page shows', async () => {
  const archive = new Archive(await buildDocx({ body: p('Text'), header: p('Even pages') }));
  const switchedOff = Buffer.from(archive.text('word/document.xml').replace('"default"', '"even"'));
  const tested = await TestFile.open(rewriteArchive(archive, new Map([['word/document.xml', switchedOff]])));
  const picture = { op: 'insert_block', position: 'after', kind: 'image', image: IMAGE, new_text: 'Seal' } as const;
  expect(tested.refusal({ ...picture, at: 'Even' }).message).toContain('No page shows');
});

describe('comments', () => {
  const threaded = async () => {
    const tested = await open(p(commented(1, 'Fees'), ' and ', commented(2, 'costs')), {
      comments: comment(1, 'Too high') + comment(2, 'Whose?'),
    });
    return (await tested.save({ op: 'reply_comment', element_id: 'm1', new_text: 'Agreed' })).direct;
  };

  it('keep their thread when they are reworded', async () => {
    const { direct } = await (await threaded()).save({
      op: 'edit_comment',
      element_id: 'm1',
      new_text: 'Far\ntoo high',
    });
    expect(listComments(direct.document)[0]).toMatchObject({
      author: 'Counsel',
      text: 'Far\ntoo high',
      replies: [{ text: 'Agreed' }],
    });
  });

  it('go with their replies, entries and markers', async () => {
    const { tracked } = await (await threaded()).save({ op: 'delete_comment', element_id: 'm1' });
    expect(tracked.document.comments.map(({ text }) => text)).toEqual(['Whose?']);
    expect(tracked.xml('word/commentsExtended.xml')).not.toContain('paraId');
    expect(tracked.xml().match(/<w:comment\w+ /g)).toHaveLength(3);
  });

  it('take along a marker that stands between paragraphs', async () => {
    const ending = p('Text', '<w:commentRangeEnd w:id="1"/><w:r><w:commentReference w:id="1"/></w:r>');
    const tested = await open(`<w:commentRangeStart w:id="1"/>${p('Before')}${ending}`, {
      comments: comment(1, 'Why?'),
    });
    expect((await tested.save({ op: 'delete_comment', element_id: 'm1' })).direct.xml()).not.toContain('<w:comment');
  });
});

describe('what an author would have typed', () => {
  afterEach(() => vi.unstubAllEnvs());

  it('marks right-to-left words, and only those', async () => {
    const tested = await open(styled('<w:bidi/>'));
    const { direct } = await tested.save({ op: 'set_text', element_id: 'p1', new_text: 'התשלום אל Acme Ltd מחר.' });
    const runs = Array.from(direct.xml().matchAll(/(<w:rtl\/><\/w:rPr>)?<w:t [^>]*>([^<]*)/g), ([, rtl, text]) => [
      text,
      Boolean(rtl),
    ]);
    expect(runs).toEqual([
      ['התשלום אל ', true],
      ['Acme Ltd', false],
      [' מחר.', true],
    ]);
  });

  it('aligns and indents a right-to-left paragraph as the reader sees it', async () => {
    const tested = await open(styled('<w:bidi/>', 'שלום'));
    const { direct } = await tested.save({
      op: 'format',
      element_id: 'p1',
      format: { alignment: 'left', right_indent_pt: 36 },
    });
    expect(direct.xml()).toContain('<w:bidi/><w:ind w:left="720"/><w:jc w:val="right"/>');
  });

  it('dates a revision in local time, with UTC beside it', async () => {
    vi.stubEnv('TZ', 'Asia/Seoul');
    const { tracked } = await (await open(p('Pay in thirty days.'))).save({ old_text: 'thirty', new_text: 'sixty' });
    const [, local, utc] = /w:date="([^"]*)" w16du:dateUtc="([^"]*)"/.exec(tracked.xml())!;
    expect([utc, Date.parse(local!) - Date.parse(utc!)]).toEqual([tracked.date, 9 * 3_600_000]);
    expect(tracked.xml()).toContain('mc:Ignorable="w14 w16du"');
  });

  it("takes out words of the author's own pending insertion", async () => {
    const first = await (await open(p('It has exclusivity.') + p('End'))).save({
      old_text: 'has ',
      new_text: 'has strictly limited ',
    });
    const reworded = await first.tracked.save({ old_text: 'strictly limited', new_text: 'strictly' });
    const deleted = await first.tracked.save({ op: 'delete_block', at: 'It has' });
    expect(reworded.tracked.lines('markup')[0]).toBe('It has {+strictly +}exclusivity.');
    expect(deleted.tracked.xml()).not.toContain('limited');
  });

  it("puts a property after the font that an emoji's run keeps in mc:AlternateContent", async () => {
    const font = '<w:rFonts w:ascii="Segoe UI Emoji"/>';
    const choice = `<mc:AlternateContent><mc:Choice Requires="w14">${font}</mc:Choice><mc:Fallback>${font}</mc:Fallback></mc:AlternateContent>`;
    const { direct } = await (await open(p(run('😀', choice)))).save({
      op: 'format',
      element_id: 'p1',
      format: { bold: true },
    });
    expect(direct.xml()).toContain(`${choice}<w:b/>`);
  });

  it('sets one kind of spacing and keeps the others', async () => {
    const tested = await open(
      styled('<w:spacing w:beforeLines="50" w:before="120" w:line="300" w:lineRule="exact"/>', 'Text'),
    );
    const { direct } = await tested.save({
      op: 'format',
      at: 'Text',
      format: { space_before_pt: 12, page_break_before: true },
    });
    expect(direct.xml()).toContain('<w:pageBreakBefore/><w:spacing w:line="300" w:lineRule="exact" w:before="240"/>');
  });
});
