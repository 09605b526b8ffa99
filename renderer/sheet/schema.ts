import { type Attributes, type Extensions, Mark, type MarkConfig, Node, type NodeConfig } from '@tiptap/core';
import type { DOMOutputSpec } from '@tiptap/pm/model';
import StarterKit from '@tiptap/starter-kit';
import { say } from '../language';

/** Gives a picture's address, or nothing if it cannot be drawn. */
export type LoadImage = (media: string) => Promise<string | undefined>;

// Nothing is ever parsed from HTML into the sheet, so the schema only says how to draw. `nodes.ts` fills it.

function attributes(...names: string[]): () => Attributes {
  return () => Object.fromEntries(names.map((name) => [name, { default: null, rendered: false }]));
}

// oxlint-disable-next-line typescript/no-explicit-any -- ProseMirror's own type for attributes
type Attrs = Readonly<Record<string, any>>;
type Draw = (attrs: Attrs) => DOMOutputSpec;

/** What any node or mark may have. A click goes by the last three. */
const COMMON = ['id', 'tag', 'kind', 'style', 'title', 'owner', 'site', 'revision'];

function common({ id, kind, style, title, owner, site, revision }: Attrs): Attrs {
  return {
    'data-id': id,
    class: kind,
    style,
    title,
    'data-owner': owner,
    'data-site': site,
    'data-revision': revision,
  };
}

function node(config: NodeConfig & { name: string }, names: string[], draw: Draw): Node {
  const addAttributes = attributes(...COMMON, ...names);
  return Node.create({ ...config, addAttributes, renderHTML: ({ node }) => draw(node.attrs) });
}

const plainly: Draw = (attrs) => [attrs.tag ?? 'span', common(attrs), 0];

function mark(config: MarkConfig & { name: string }, names: string[] = [], draw = plainly): Mark {
  const addAttributes = attributes(...COMMON, ...names);
  return Mark.create({ ...config, addAttributes, renderHTML: ({ mark }) => draw(mark.attrs) });
}

const paragraph = node(
  { name: 'paragraph', group: 'block', content: 'inline*', whitespace: 'pre' },
  ['lang', 'tabs', 'label', 'labelStyle', 'labelKind', 'labelOwner', 'newLabel', 'origin', 'joinsNext'],
  (attrs) => {
    const { tag, lang, label, labelStyle, labelKind, labelOwner, newLabel, joinsNext } = attrs;
    const own = { ...common(attrs), lang, 'data-joins-next': joinsNext ? '' : null };
    if (!label) return [tag ?? 'p', own, 0];
    const number = {
      class: labelKind ? `label ${labelKind}` : 'label',
      style: labelStyle,
      contenteditable: 'false',
      title: newLabel && say(`With these changes it becomes ${newLabel}`, `변경을 반영하면 번호는 ${newLabel}`),
      'data-owner': labelOwner,
      'data-becomes': newLabel,
      'data-blank': label.trim() ? null : '',
    };
    return [tag, own, ['span', number, label], ['span', { class: 'after-label' }, 0]];
  },
);

const table = node({ name: 'table', group: 'block', content: 'row*', isolating: true }, ['shares'], (attrs) => {
  const columns = ((attrs.shares ?? []) as number[]).map((share) => ['col', { style: `width:${share}%` }]);
  return ['div', common(attrs), ['table', ['colgroup', ...columns], ['tbody', 0]]];
});

const row = node({ name: 'row', content: 'cell*' }, [], (attrs) => ['tr', common(attrs), 0]);

const cell = node({ name: 'cell', content: 'block*', isolating: true }, ['colspan', 'rowspan'], (attrs) => [
  attrs.tag,
  { ...common(attrs), colspan: attrs.colspan, rowspan: attrs.rowspan },
  0,
]);

/** Text boxes, or a table that sits in a line. */
const frame = node(
  { name: 'frame', group: 'inline', inline: true, content: '(block | box)*', isolating: true, selectable: false },
  ['caption'],
  (attrs) => ['span', { ...common(attrs), 'data-caption': attrs.caption }, 0],
);

const box = node({ name: 'box', content: 'block*', isolating: true }, [], (attrs) => ['div', common(attrs), 0]);

/** `reads` is its text, where that is not U+FFFC. `note` is shown when it is pointed at. */
const object = node(
  { name: 'object', group: 'inline', inline: true, selectable: false },
  ['text', 'reads', 'note'],
  (attrs) => ['span', { ...common(attrs), 'data-note': attrs.note || null }, attrs.text ?? ''],
);

/** `tabs.ts` sets its width. */
const tab = Node.create({
  name: 'tab',
  group: 'inline',
  inline: true,
  selectable: false,
  renderHTML: () => ['span', '\t'],
  addNodeView: () => () => {
    const dom = Object.assign(document.createElement('span'), { className: 'tab-stop', textContent: '\t' });
    return { dom, ignoreMutation: ({ type }) => type === 'attributes' };
  },
});

function image(load: LoadImage): Node {
  return Node.create({
    name: 'image',
    group: 'inline',
    inline: true,
    selectable: false,
    addAttributes: attributes('id', 'media', 'alt', 'style'),
    renderHTML: ({ node: { attrs } }) => ['span', attrs.alt ?? ''],
    addNodeView: () => (props) => {
      const { id, media, alt, style } = props.node.attrs;
      const dom = Object.assign(document.createElement('span'), { className: 'image' });
      dom.dataset.id = id;
      dom.style.cssText = style;
      const showPlaceholder = (): void => {
        const reason = media
          ? say('Picture not shown', '표시할 수 없는 그림')
          : say('Linked picture, not loaded', '불러오지 않은 연결 그림');
        dom.classList.add('placeholder');
        dom.title = dom.textContent = alt ? `${reason}: ${alt}` : reason;
      };
      const show = (src: string | undefined): void => {
        if (!src) return showPlaceholder();
        const picture = Object.assign(new Image(), { src, alt: alt || say('Picture', '그림'), draggable: false });
        picture.onerror = showPlaceholder;
        dom.append(picture);
      };
      if (media) load(media).then(show, showPlaceholder);
      else showPlaceholder();
      return { dom, ignoreMutation: () => true };
    },
  });
}

/** The outermost first. Bold, italic and underline come inside `look`. */
const outerMarks = [
  mark({ name: 'comment' }, [], ({ id }) => ['span', { class: 'commented', 'data-comment': id }, 0]),
  // It has no `href`, so that only our own handler can open it.
  mark({ name: 'link' }, ['target'], ({ target }) => [
    'a',
    { role: 'link', tabindex: 0, 'data-link': target, title: target },
    0,
  ]),
  // `isUnformatted` is on typed words whose formatting is left to the planner.
  mark({ name: 'proposed' }, ['isGone', 'isUnformatted']),
  mark({ name: 'struck' }),
  mark({ name: 'look' }),
];
const innerMarks = [mark({ name: 'revision' }, ['isGone', 'isDeletion']), mark({ name: 'noted', excludes: '' })];

/** Text, bold, italic and underline. The file decides what blocks there are, and the window has its own history. */
const starterKit = StarterKit.configure({
  blockquote: false,
  bulletList: false,
  code: false,
  codeBlock: false,
  document: false,
  dropcursor: false,
  gapcursor: false,
  hardBreak: false,
  heading: false,
  horizontalRule: false,
  link: false,
  listItem: false,
  listKeymap: false,
  orderedList: false,
  paragraph: false,
  strike: false,
  trailingNode: false,
  undoRedo: false,
});

export function sheetExtensions(load: LoadImage): Extensions {
  const top = Node.create({ name: 'doc', topNode: true, content: 'block*' });
  const nodes = [top, paragraph, table, row, cell, frame, box, object, tab, image(load)];
  return [...nodes, ...outerMarks, starterKit, ...innerMarks];
}
