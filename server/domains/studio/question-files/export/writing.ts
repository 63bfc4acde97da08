import { decodeHTML } from 'entities';
import { Lexer, Marked, Parser, type RendererExtension } from 'marked';
import sanitizeHtml from 'sanitize-html';
import { markdown } from '#server/domains/curriculum/index.ts';
import { leaveOut } from '../entry.ts';
import { escapeMarkup } from '../text/escape.ts';
import { plainOf } from '../text/plain.ts';

export const pictureFolder = '@@PLUGINFILE@@/';

const allowed: sanitizeHtml.IOptions = {
  allowedTags:
    'p br hr h2 h3 h4 strong em sub sup code pre a ul ol li blockquote table thead tbody tr th td img'.split(
      ' ',
    ),
  allowedAttributes: { a: ['href'], ol: ['start'], img: ['src', 'alt'] },
  allowedSchemes: ['https', 'mailto'],
  exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src?.startsWith(pictureFolder),
};

/** Turns one question's Markdown into the HTML that Moodle shows, and gathers what is lost on the way. */
export class Writing {
  readonly notes = new Set<string>();
  readonly #renderer: Marked;
  #hasFigure = false;

  constructor(holdsPictures: boolean) {
    this.#renderer = new Marked({
      extensions: [maths('tex-inline', '\\(', '\\)'), maths('tex-block', '<p>\\[', '\\]</p>')],
      renderer: {
        code: ({ lang }) => {
          if (lang !== 'figure') return false;
          this.#hasFigure = true;
          this.note('A graph or diagram in its feedback is lost.');
          return '';
        },
        image: ({ href, text }) => {
          const alt = escapeMarkup(text.replace(/\\(\W)/g, '$1'));
          if (holdsPictures) return `<img src="${pictureFolder}${escapeMarkup(href)}" alt="${alt}">`;
          this.note('GIFT cannot hold pictures, so only their descriptions go out.');
          return `(Picture: ${alt})`;
        },
      },
    });
  }

  note(message: string): void {
    this.notes.add(message);
  }

  /** What a student needs in order to answer. */
  wording(text: string): string {
    this.#hasFigure = false;
    const html = this.block(text);
    return this.#hasFigure ? leaveOut('It depends on a graph or diagram, which cannot be exported.') : html;
  }

  block(text: string): string {
    return safe(this.#renderer.parser(markdown.lexer(text)));
  }

  inline(text: string): string {
    return safe(Parser.parseInline(Lexer.lexInline(text.trim(), markdown.defaults), this.#renderer.defaults));
  }
}

/** Moodle keeps the matches of a matching question as plain text. */
export function plainMatch(html: string): string {
  const words = html.replace(/<su([bp])>[^<]*<\/su\1>/g, (script) => plainOf(script)).replace(/<[^>]*>/g, '');
  return decodeHTML(words).replace(/&(?=#?\w+;)|<(?=[a-z/])/gi, escapeMarkup);
}

function maths(name: string, open: string, close: string): RendererExtension {
  return {
    name,
    renderer: ({ tex }) => open + escapeMarkup(String(tex).replace(/\s+/g, ' ').trim()) + close,
  };
}

function safe(html: string): string {
  return sanitizeHtml(html, allowed).trim();
}
