import type { MarkedToken, Token, Tokens } from 'marked';
import sanitizeHtml from 'sanitize-html';
import { markdown } from '#server/domains/curriculum/index.ts';
import {
  type Block,
  type Cell,
  type Graphic,
  type Inline,
  labelled,
  leading,
  maths,
  panel,
  paragraph,
  picture,
  plainText,
  rule,
  stack,
  table,
  type TextStyle,
  textSize,
  words,
} from '#server/platform/pdf/index.ts';
import { theme } from '#shared/kit/theme.ts';
import { figureBlock } from './figures.ts';
import { styles } from './look.ts';
import { pictureNamed } from './pictures.ts';

type Known = MarkedToken | { type: 'tex-block'; tex: string } | { type: 'tex-inline'; tex: string };

const undrawn = '(This could not be drawn.)';

const tagStyles: Record<string, TextStyle> = {
  strong: { isBold: true },
  em: { isItalic: true },
  code: { isCode: true },
  sub: { size: textSize * 0.7, rise: -2 },
  sup: { size: textSize * 0.7, rise: 4 },
};

/** An author's Markdown, read as the pages read it. */
export function prose(text: string): Block {
  return blocksOf(markdown.lexer(text));
}

export function phrase(text: string, style: TextStyle = {}): Inline[] {
  return inlinesOf(markdown.Lexer.lexInline(text, markdown.defaults), style);
}

function blocksOf(tokens: Token[], spacing = 6): Block {
  return stack((tokens as Known[]).map(blockOf), spacing);
}

function blockOf(token: Known): Block {
  switch (token.type) {
    case 'paragraph':
    case 'text':
      return withItsPictures(token.tokens ?? [token]);
    case 'heading':
      return leading(paragraph(inlinesOf(token.tokens, { size: 11.5, isBold: true })));
    case 'tex-block':
      return paragraph(formula(token.tex, { isDisplay: true }), 'center');
    case 'list':
      return listOf(token);
    case 'table':
      return table([token.header, ...token.rows].map((row) => row.map(cellOf)));
    case 'blockquote':
      return panel(blocksOf(token.tokens), { bar: theme.colours.control });
    case 'code':
      if (token.lang === 'figure') return figureBlock(token.text) ?? plainText(undrawn, styles.note);
      return plainText(token.text, { size: 9.5, isCode: true });
    case 'html':
      return paragraph(phrase(token.text.trim()));
    case 'hr':
      return rule();
    default:
      return stack([]);
  }
}

function withItsPictures(tokens: Token[]): Block {
  const graphicOf = (token: Token): Graphic | undefined =>
    token.type === 'image' ? pictureNamed(String(token.href)) : undefined;
  const pictures = tokens
    .flatMap((token) => graphicOf(token) ?? [])
    .map((graphic) => picture(graphic, { tallest: 260 }));
  const line = paragraph(
    inlinesOf(
      tokens.filter((token) => !graphicOf(token)),
      {},
    ),
  );
  return pictures.length > 0 ? stack([line, ...pictures], 6) : line;
}

function listOf({ items, ordered, start }: Tokens.List): Block {
  const marker = (index: number): Block => plainText(ordered ? `${Number(start) + index}.` : ' •');
  return stack(
    items.map(({ tokens }, index) => labelled(marker(index), ordered ? 22 : 16, blocksOf(tokens, 3))),
    3,
  );
}

function cellOf({ tokens, header, align }: Tokens.TableCell): Cell {
  return { content: inlinesOf(tokens, { isBold: header }), isHeading: header, alignment: align ?? 'left' };
}

function inlinesOf(tokens: Token[], outer: TextStyle): Inline[] {
  const opened: TextStyle[] = [];
  return (tokens as Known[]).flatMap((token) => {
    const style = opened.at(-1) ?? outer;
    if (token.type !== 'html') return inlineOf(token, style);
    const [, slash, tag = ''] = /^<(\/?)(strong|em|code|sub|sup|br)\b/.exec(token.text) ?? [];
    if (tag === 'br') return words('\n', style);
    if (slash) opened.pop();
    else if (tag) opened.push({ ...style, ...tagStyles[tag] });
    return [];
  });
}

function inlineOf(token: Known, style: TextStyle): Inline[] {
  switch (token.type) {
    case 'tex-inline':
      return formula(token.tex, style);
    case 'strong':
    case 'em':
      return inlinesOf(token.tokens, { ...style, ...tagStyles[token.type] });
    case 'del':
      return inlinesOf(token.tokens, style);
    case 'link':
      // Nobody can click on paper.
      return [
        ...inlinesOf(token.tokens, style),
        ...words(token.href.endsWith(token.text) ? '' : ` (${token.href})`, style),
      ];
    case 'image':
      return words(`[${token.text}]`, style);
    case 'codespan':
      return words(token.text, { ...style, isCode: true });
    case 'br':
      return words('\n', style);
    case 'text':
    case 'escape':
      return words(decoded(token.text).replace(/[ \t\n]+/g, ' '), style);
    default:
      return [];
  }
}

function formula(tex: string, style: Parameters<typeof maths>[1]): Inline[] {
  const drawn = maths(tex, style);
  return drawn ? [drawn] : words(undrawn, styles.note);
}

/** The sanitiser turns every entity into its character, except those that HTML needs. */
function decoded(text: string): string {
  const kept: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };
  return text.replace(/&#?\w+;/g, (entity) =>
    sanitizeHtml(entity).replace(/&\w+;/, (found) => kept[found] ?? found),
  );
}
