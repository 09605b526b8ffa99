import { getSchema } from '@tiptap/core';
import { toggleMark } from '@tiptap/pm/commands';
import { EditorState, TextSelection } from '@tiptap/pm/state';
import { placesOf } from '../../../sidecar/model/document/places';
import { textOf } from '../../../sidecar/model/document/text';
import { viewOf } from '../../../sidecar/model/revisions/resolve';
import { makeSandbox } from '../../../sidecar/workspace/testing/sandbox';
import { draw } from '../../sheet/draw';
import { charactersOf, textOfCharacters } from '../../sheet/live-text';
import { sheetExtensions } from '../../sheet/schema';
import { annotationsIn, compatibleChanges, documentIn, resultChanges } from '../../sheet/views';
import { isEmpty } from '../typed-amendment';
import { followCaret } from '../caret';
import { originIn, shownIn } from '../origins';
import { amendmentOf, parcelOf } from '../parcel';
import { insertLines, removeBeside } from '../text-commands';

const schema = getSchema(sheetExtensions(async () => undefined));

/** The body of a real file in an editor's state, with the real reviewer's service behind it, and no window. */
export async function typedSheet(name, bytes, view: 'markup' | 'result' = 'markup') {
  const sandbox = makeSandbox();
  const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), sandbox.put(name, bytes)];
  const removal = view === 'markup' ? 'strike' : 'delete';
  let [state, shown, drawn, staged] = [] as never as [
    EditorState,
    ReturnType<typeof shownIn>,
    EditorState['doc'],
    EditorState['doc'],
  ];
  const current = async () => ({ ...(await reviewer.content({ path })), review: await reviewer.review({ path }) });
  const apply = (tr) => void (state = state.apply(tr));

  /** Each paragraph, with the place in the editor of each offset in its text. */
  const paragraphs = () => {
    const found = [] as { text: string; joinsNext: boolean; placeOf: (offset: number) => number }[];
    state.doc.descendants((node, start) => {
      if (!node.isTextblock) return;
      const characters = charactersOf(node);
      const placeOf = (offset) => start + 1 + (characters[offset]?.from ?? node.content.size);
      found.push({ text: textOfCharacters(characters), joinsNext: node.attrs.joinsNext, placeOf });
    });
    return found;
  };

  const sheet = {
    agent,
    reviewer,
    path,
    paragraphs,
    async redraw() {
      const { document: saved, review } = await current();
      const changes = view === 'result' ? resultChanges(review, undefined, true) : compatibleChanges(review, undefined);
      shown = shownIn(view, saved, review, changes);
      const document = documentIn(view, saved, review, changes);
      const overlay = { annotations: annotationsIn(view, saved, changes), originOf: (id) => originIn(shown!, id) };
      drawn = staged = schema.nodeFromJSON(draw(document, document.stories[0]!.blocks, overlay));
      const caret = state && TextSelection.create(drawn, followCaret(state.selection.$head, drawn, true).position);
      state = EditorState.create({ doc: drawn, selection: caret });
    },
    selectPlaces: (from, to = from) => apply(state.tr.setSelection(TextSelection.create(state.doc, from, to))),
    /** `|` marks the caret, and a second one the end of a selection. `¶` goes on into the next paragraph. */
    select(marked) {
      const all = paragraphs();
      const start = all
        .map(({ text }) => text)
        .join('¶')
        .indexOf(marked.replaceAll('|', ''));
      if (start < 0) throw new Error(`Nothing on the sheet reads ${marked}`);
      const places = all.flatMap(({ text, placeOf }) =>
        Array.from({ length: text.length + 1 }, (_, offset) => placeOf(offset)),
      );
      const [before, inside, after] = marked.split('|');
      sheet.selectPlaces(
        places[start + before.length],
        places[start + before.length + (after === undefined ? 0 : inside.length)],
      );
    },
    /** `\n` is Enter, `\b` Backspace and `\x7f` Delete. */
    type(keys) {
      for (const key of keys) {
        const { tr } = state;
        const removes = key === '\b' || key === '\x7f';
        if (removes) removeBeside(tr, key === '\b' ? -1 : 1, 'grapheme', removal);
        apply(removes ? tr : insertLines(state, key.split('\n'), removal));
      }
    },
    toggle: (mark) => toggleMark(schema.marks[mark]!)(state, apply),
    async stage() {
      const { document, version, review } = await current();
      const amendment = amendmentOf(parcelOf(shown!, { drawn, staged, typed: state.doc }), document, review);
      if (!isEmpty(amendment)) await reviewer.amend({ path, version, ...amendment });
      staged = state.doc;
    },
    /** Each change as "status op: diff". */
    async changes() {
      await sheet.stage();
      return (await current()).review.changes.map(({ status, plan }) => `${status} ${plan?.step.op}: ${plan?.diff}`);
    },
    /** How the sheet reads, once the struck marks are gone. */
    lines() {
      const text = paragraphs().map((each) => each.text + (each.joinsNext ? '' : '\n'));
      return text.join('').replace(/\n$/, '').split('\n');
    },
    /** Accepts all that waits, saves, and gives the body's paragraphs. */
    async save(mode: 'direct' | 'tracked' = 'direct') {
      await sheet.stage();
      const { changes } = (await current()).review;
      await reviewer.accept(path, ...changes.filter(({ status }) => status === 'pending'));
      if (changes.some(({ status }) => status !== 'rejected')) await reviewer.save({ path, mode });
      const places = placesOf(viewOf((await current()).document, 'final')).paragraphs;
      return places.filter(({ story }) => story.kind === 'body').map(({ node }) => node);
    },
    savedLines: async (mode?) => (await sheet.save(mode)).map((paragraph) => textOf(paragraph)),
  };
  await sheet.redraw();
  return sheet;
}
