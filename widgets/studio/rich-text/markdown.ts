import type { Node } from '@tiptap/pm/model';
import { TableMap } from '@tiptap/pm/tables';
import { Marked } from 'marked';
import { defaultMarkdownSerializer, MarkdownSerializer } from 'prosemirror-markdown';
import { mathsExtensions } from '#shared/curriculum/maths-markdown.ts';
import { pictureMarkdown } from './picture-dialog.tsx';

const reader = new Marked({
  extensions: mathsExtensions((level, tex) => {
    const tag = level === 'block' ? 'div' : 'span';
    return `<${tag} data-tex="${encodeURIComponent(tex.trim())}"></${tag}>`;
  }),
});

/** Never shown as it is: the editor keeps only what its schema knows. */
export function toHtml(markdown: string): string {
  return reader.parse(markdown, { async: false }).replaceAll('\n</code></pre>', '</code></pre>');
}

export function toMarkdown(document: Node): string {
  return writer.serialize(document, { tightLists: true }).trim();
}

const standard = defaultMarkdownSerializer;
const tag = (name: string): { open: string; close: string; mixable: true } => ({
  open: `<${name}>`,
  close: `</${name}>`,
  mixable: true,
});
const alignments: Record<string, string> = { left: ':--', center: ':-:', right: '--:' };

const writer: MarkdownSerializer = new MarkdownSerializer(
  {
    ...standard.nodes,
    horizontalRule: (state, node) => (state.write('---'), state.closeBlock(node)),
    hardBreak: (state) => state.write('<br>'),
    listItem: (state, node) => state.renderContent(node),
    bulletList: (state, node) => state.renderList(node, '  ', () => '- '),
    orderedList: (state, node) =>
      state.renderList(node, '    ', (index) => `${Number(node.attrs.start) + index}.`.padEnd(3) + ' '),
    codeBlock(state, node) {
      state.text(['```' + String(node.attrs.language ?? ''), node.textContent, '```'].join('\n'), false);
      state.closeBlock(node);
    },
    inlineMaths: (state, node) => state.write(`$${String(node.attrs.tex).replaceAll('\n', ' ')}$`),
    blockMaths: (state, node) => (state.text(`$$${String(node.attrs.tex)}$$`, false), state.closeBlock(node)),
    picture: (state, { attrs }) =>
      state.write(pictureMarkdown({ name: String(attrs.name), alt: String(attrs.alt) })),
    table(state, node) {
      const [heading = [], ...rows] = cellsOf(node).map((row) =>
        row.map((cell) => (cell ? toMarkdown(cell) : '').replaceAll('|', '\\|').replace(/\n+/g, '<br>')),
      );
      const rule = (cellsOf(node)[0] ?? []).map((cell) => alignments[String(cell?.attrs.align)] ?? '---');
      state.text([heading, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'), false);
      state.closeBlock(node);
    },
  },
  {
    ...standard.marks,
    bold: { open: '**', close: '**', mixable: true, expelEnclosingWhitespace: true },
    italic: { open: '*', close: '*', mixable: true, expelEnclosingWhitespace: true },
    subscript: tag('sub'),
    superscript: tag('sup'),
  },
  { escapeExtraCharacters: /[$<]|&(?=#?\w+;)/g, hardBreakNodeName: 'hardBreak' },
);

/** Markdown cannot merge cells, so a merged one keeps its first place and leaves the others empty. */
function cellsOf(table: Node): (Node | null)[][] {
  const { width, height, map } = TableMap.get(table);
  const cells = map.map((position, index) =>
    map.indexOf(position) === index ? table.nodeAt(position) : null,
  );
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}
