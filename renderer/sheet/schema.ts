import { type Attributes, Mark, Node, type NodeConfig } from '@tiptap/core';
import type { DOMOutputSpec } from '@tiptap/pm/model';
import { say } from '../language';

/** Gives a picture's address, or nothing if it cannot be drawn. */
export type LoadImage = (media: string) => Promise<string | undefined>;

// The sheet is never edited or parsed from HTML, so the schema only says how to draw. `nodes.ts` fills it.

function attributes(...names: string[]): () => Attributes {
  return () => Object.fromEntries(names.map((name) => [name, { default: null, rendered: false }]));
}

// oxlint-disable-next-line typescript/no-explicit-any -- ProseMirror's own type for attributes
type Draw = (attrs: Readonly<Record<string, any>>) => DOMOutputSpec;

function node(config: NodeConfig & { name: string }, names: string[], draw: Draw): Node {
  return Node.create({ ...config, addAttributes: attributes(...names), renderHTML: ({ node }) => draw(node.attrs) });
}

function mark(name: string, names: string[], draw: Draw): Mark {
  return Mark.create({ name, addAttributes: attributes(...names), renderHTML: ({ mark }) => draw(mark.attrs) });
}

const paragraph = node(
  { name: 'paragraph', group: 'block', content: 'inline*', whitespace: 'pre' },
  ['id', 'tag', 'kind', 'style', 'lang', 'label', 'labelStyle'],
  ({ id, tag, kind, style, lang, label, labelStyle }) => {
    const own = { 'data-id': id, class: kind, style, lang };
    if (!label) return [tag, own, 0];
    return [
      tag,
      own,
      ['span', { class: 'label', style: labelStyle, 'data-blank': label.trim() ? null : '' }, label],
      ['span', 0],
    ];
  },
);

const table = node({ name: 'table', group: 'block', content: 'row*' }, ['id', 'style', 'shares'], (attrs) => {
  const columns = (attrs.shares as number[]).map((share) => ['col', { style: `width:${share}%` }]);
  const own = { 'data-id': attrs.id, class: 'table', style: attrs.style };
  return ['div', own, ['table', ['colgroup', ...columns], ['tbody', 0]]];
});

const row = node({ name: 'row', content: 'cell*' }, ['kind', 'style', 'title'], ({ kind, style, title }) => [
  'tr',
  { class: kind, style, title },
  0,
]);

const cell = node(
  { name: 'cell', content: 'block*' },
  ['id', 'tag', 'kind', 'style', 'colspan', 'rowspan'],
  ({ id, tag, kind, ...rest }) => [tag, { 'data-id': id, class: kind, ...rest }, 0],
);

/** A text box, or a table that sits in a line. */
const frame = node(
  { name: 'frame', group: 'inline', inline: true, content: 'block*' },
  ['kind', 'caption'],
  (attrs) => ['span', { class: attrs.kind, 'data-caption': attrs.caption }, 0],
);

const object = node({ name: 'object', group: 'inline', inline: true }, ['kind', 'text', 'title'], (attrs) => [
  'span',
  { class: attrs.kind, title: attrs.title },
  attrs.text ?? '',
]);

function image(load: LoadImage): Node {
  return Node.create({
    name: 'image',
    group: 'inline',
    inline: true,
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

/** The outermost first. */
const marks = [
  mark('comment', ['id'], ({ id }) => ['span', { class: 'commented', 'data-comment': id }, 0]),
  // It has no `href`, so that only our own handler can open it.
  mark('link', ['target'], ({ target }) => ['a', { role: 'link', tabindex: 0, 'data-link': target, title: target }, 0]),
  mark('look', ['kind', 'style', 'title'], ({ kind, style, title }) => ['span', { class: kind, style, title }, 0]),
  mark('revision', ['tag', 'kind', 'title'], ({ tag, kind, title }) => [tag, { class: kind, title }, 0]),
];

export function sheetExtensions(load: LoadImage): (Node | Mark)[] {
  const top = Node.create({ name: 'doc', topNode: true, content: 'block*' });
  const text = Node.create({ name: 'text', group: 'inline' });
  return [top, paragraph, text, table, row, cell, frame, object, image(load), ...marks];
}
