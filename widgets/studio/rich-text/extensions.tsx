import { type Extensions, InputRule, Mark, Node } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { NodeViewWrapper, type ReactNodeViewProps, ReactNodeViewRenderer } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import type { ReactNode } from 'react';
import { isImageName, mediaUrl } from '#shared/curriculum/media.ts';
import { Typeset } from '../../questions/maths/typeset.tsx';

/** Neither end may touch a space, so that "$5 and $" stays money. */
const typedMaths = /\$([^\s$](?:[^$]*[^\s$])?)\$$/;

function maths(name: string, tag: 'span' | 'div'): Node {
  const isInline = tag === 'span';

  function View({ node }: ReactNodeViewProps): ReactNode {
    const tex = String(node.attrs.tex);
    return (
      <NodeViewWrapper as={tag} data-maths={tag}>
        <Typeset tex={isInline ? tex : `\\displaystyle ${tex}`} plain={tex} />
      </NodeViewWrapper>
    );
  }

  return Node.create({
    name,
    group: isInline ? 'inline' : 'block',
    inline: isInline,
    atom: true,
    addAttributes: () => ({
      tex: {
        default: '',
        rendered: false,
        parseHTML: ({ dataset }) => decodeURIComponent(dataset.tex ?? ''),
      },
    }),
    parseHTML: () => [{ tag: `${tag}[data-tex]` }],
    renderHTML: ({ node }) => [tag, { 'data-tex': encodeURIComponent(String(node.attrs.tex)) }],
    addInputRules() {
      const rule = new InputRule({
        find: typedMaths,
        handler: ({ state, range, match: [, tex] }) =>
          void state.tr.replaceWith(range.from, range.to, this.type.create({ tex })),
      });
      return isInline ? [rule] : [];
    },
    addNodeView: () => ReactNodeViewRenderer(View),
  });
}

const nameIn = (image: HTMLElement): string => image.getAttribute('src')?.split('/').at(-1) ?? '';

/** A pasted picture from another site is not one of ours, and is left out. */
const picture = Node.create({
  name: 'picture',
  group: 'inline',
  inline: true,
  draggable: true,
  addAttributes: () => ({ name: { rendered: false, parseHTML: nameIn }, alt: { default: '' } }),
  parseHTML: () => [{ tag: 'img[src]', getAttrs: (image) => isImageName(nameIn(image)) && null }],
  renderHTML: ({ node: { attrs } }) => ['img', { src: mediaUrl(String(attrs.name)), alt: String(attrs.alt) }],
});

const script = (name: string, tag: string): Mark =>
  Mark.create({
    name,
    excludes: 'subscript superscript',
    parseHTML: () => [{ tag }],
    renderHTML: () => [tag, 0],
  });

/** Only what our Markdown can hold. */
export const extensions: Extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4] },
    link: { openOnClick: false, autolink: false },
    strike: false,
    underline: false,
  }),
  script('subscript', 'sub'),
  script('superscript', 'sup'),
  maths('inlineMaths', 'span'),
  maths('blockMaths', 'div'),
  picture,
  Table,
  TableRow,
  TableHeader.extend({ content: 'paragraph+' }),
  TableCell.extend({ content: 'paragraph+' }),
];
