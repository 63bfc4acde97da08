import { escapeText } from 'entities';
import katex from 'katex';
import speak from 'katex/contrib/render-a11y-string';
import { LRUCache } from 'lru-cache';
import { Marked } from 'marked';
import sanitizeHtml from 'sanitize-html';
import { parse as parseYaml } from 'yaml';
import { errorMessage } from '#server/platform/operator-error.ts';
import { mathsExtensions } from '#shared/curriculum/maths-markdown.ts';
import { isImageName, mediaUrl } from '#shared/curriculum/media.ts';
import { drawFigure } from '#shared/figures/draw.ts';
import { figure } from '#shared/figures/figure.ts';
import { checked } from '#shared/kit/checked.ts';
import type { Typesetter } from '#shared/questions/question-type.ts';

// Maths and figures cross the sanitiser as opaque placeholders, so that their markup never has to be allowed to authors.
const placeholder = /<(tex-block|tex-inline|figure-yaml)>([\w-]*)<\/\1>/g;

export const markdown = new Marked({
  renderer: {
    code: ({ lang, text }) => (lang === 'figure' ? placeholderFor('figure-yaml', text) : false),
    image: ({ href, text }) => (isImageName(href) ? false : escapeText(text)),
  },
  extensions: mathsExtensions((level, tex) => placeholderFor(`tex-${level}`, tex)),
});

const allowed: sanitizeHtml.IOptions = {
  allowedTags:
    'p br hr h2 h3 h4 strong em sub sup code pre a img ul ol li blockquote table thead tbody tr th td tex-block tex-inline figure-yaml'.split(
      ' ',
    ),
  allowedAttributes: { a: ['href'], img: ['src', 'alt'], ol: ['start'], th: ['align'], td: ['align'] },
  allowedSchemes: ['https', 'mailto'],
  allowProtocolRelative: false,
  // Only our own pictures, since any other address would tell its owner who is reading.
  transformTags: {
    img: (tagName, { src = '', alt = '' }) => ({
      tagName,
      attribs: { src: isImageName(src) ? mediaUrl(src) : '', alt },
    }),
  },
  exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src,
};

export const typeset: Typesetter = {
  block: remembered((text) => withMaths(markdown.parse(text, { async: false }))),
  inline: remembered((text) => withMaths(markdown.parseInline(text.trim(), { async: false }))),
  spoken: remembered(inWords),
};

/** The maths, figures and pictures in a text that cannot be drawn. Pages show a note in their place, rather than fail. */
export function typesettingFaults(text: string): string[] {
  if (!/\$|```|!\[/.test(text)) return [];
  const html = markdown.parse(text, { async: false });
  const faults = Array.from(html.matchAll(placeholder)).flatMap(([found]) => drawn.memo(found).fault ?? []);
  if (text.includes('![')) faults.push(...imageFaults(text));
  const isUnpaired =
    text.replaceAll('\\$', '').includes('$') && html.split('$').length > text.split('\\$').length;
  return isUnpaired
    ? [...faults, 'A $ has no partner. Write \\$ for money, and put $$ on a line of its own.']
    : faults;
}

function imageFaults(text: string): string[] {
  const faults: string[] = [];
  void markdown.walkTokens(markdown.lexer(text), (token) => {
    if (token.type !== 'image') return;
    if (!isImageName(String(token.href)))
      faults.push('A picture from elsewhere cannot be shown. Upload it instead.');
    else if (!String(token.text).trim())
      faults.push('A picture needs a description, for those who cannot see it.');
  });
  return faults;
}

function placeholderFor(name: string, source: string): string {
  return `<${name}>${Buffer.from(source).toString('base64url')}</${name}>`;
}

function withMaths(html: string): string {
  // A line must not break between a formula and the punctuation or unit after it.
  const safe = sanitizeHtml(html, allowed).replace(
    /<tex-inline>[\w-]{1,32}<\/tex-inline>([.,?]|-axis| [ck]?m[²³]?(?![\w]))/g,
    '<span class="unbroken">$&</span>',
  );
  return safe.replace(placeholder, (found) => drawn.memo(found).html);
}

/** Variants of a question share most of their formulas, so each is remembered by itself. */
const drawn = new LRUCache<string, { html: string; fault?: string }>({
  maxSize: 20_000_000,
  sizeCalculation: ({ html }) => html.length + 1,
  memoMethod(found) {
    const [name, encoded = ''] = found.split(/[<>]/).filter(Boolean);
    const source = Buffer.from(encoded, 'base64url').toString();
    try {
      return {
        html:
          name === 'figure-yaml'
            ? drawFigure(checked(figure, parseYaml(source)))
            : renderMaths(source, name === 'tex-block'),
      };
    } catch (error) {
      return { html: '<em>(This could not be drawn.)</em>', fault: errorMessage(error) };
    }
  },
});

function inWords(text: string): string {
  const words = text.replace(/\$((?:\\.|[^\\$\n])+)\$/g, (_, tex: string) => speakMaths(tex));
  return words
    .replace(/!\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/[*`]/g, '')
    .replaceAll('\\$', '$')
    .trim();
}

function speakMaths(tex: string): string {
  try {
    // KaTeX leaves out what is under a root that has an index, and spells text out letter by letter.
    return speak(tex.replace(/\\sqrt\[([^\]]+)\]/g, '\\text{root}$1\\text{of}'))
      .replace(/start text, (.*?), end text/g, (_, letters: string) =>
        letters.replace(/\bspace\b/g, ' ').replaceAll(', ', ''),
      )
      .replaceAll(', ', ' ');
  } catch {
    return tex;
  }
}

function renderMaths(tex: string, displayMode: boolean): string {
  return katex.renderToString(tex, { displayMode, strict: 'ignore', maxSize: 20 });
}

function remembered(render: (text: string) => string): (text: string) => string {
  const cache = new LRUCache<string, string>({
    maxSize: 20_000_000,
    sizeCalculation: (html) => html.length + 1,
    memoMethod: render,
  });
  return (text) => cache.memo(text);
}
