import TurndownService from 'turndown';
import type { LoadPicture, Reading } from '../reading.ts';
import { escapeText } from './escape.ts';
import { blockCode, inlineCode } from './html-code.ts';
import { addStyleRules } from './html-styles.ts';
import { addTableRules } from './html-tables.ts';
import { quoted } from './plain.ts';

type FindPicture = (address: string) => LoadPicture | undefined;

const media = /<(?:audio|video|iframe|object|embed|applet|canvas)\b/i;

export function fromHtml(html: string, reading: Reading, findPicture: FindPicture): string {
  if (media.test(html)) reading.note('Its sound, video or embedded page is not kept.');
  if (/<svg\b/i.test(html)) reading.note('An SVG drawing is not kept. Add it again as a PNG.');
  if (/<script\b/i.test(html)) reading.note('Its script is not kept.');

  const restored = (text: string): string => reading.verbatim.replace(text, (markdown) => markdown);
  const service = new TurndownService({ bulletListMarker: '-' });
  service.escape = (text) => restored(escapeText(text));
  service.remove((node) => /^(?:script|style|title|svg|audio|video|iframe|object)$/i.test(node.nodeName));
  service.addRule('heading', {
    filter: ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'],
    replacement: (content) => `\n\n### ${content.replace(/\s*\n\s*/g, ' ')}\n\n`,
  });
  service.addRule('code', {
    filter: ['code', 'kbd', 'samp'],
    replacement: (_, node) => restored(inlineCode(node.textContent.trim())),
  });
  service.addRule('preformatted', {
    filter: 'pre',
    replacement(_, node) {
      for (const lineBreak of Array.from(node.querySelectorAll('br'))) lineBreak.replaceWith('\n');
      return `\n\n${restored(blockCode(node.textContent))}\n\n`;
    },
  });
  service.addRule('link', { filter: 'a', replacement: (content, node) => linkTo(node, content, reading) });
  service.addRule('picture', {
    filter: 'img',
    replacement(_, node) {
      const source = node.getAttribute('src')?.trim() ?? '';
      return reading.pictures.hold({
        alt: node.getAttribute('alt') ?? '',
        source,
        load: findPicture(source),
      });
    },
  });
  addStyleRules(service, reading);
  addTableRules(service, reading);
  return service
    .turndown(html)
    .replace(/[ \u00a0]*\n(?:[ \u00a0]*\n)+/g, '\n\n')
    .trim();
}

function linkTo(node: HTMLElement, content: string, reading: Reading): string {
  const address = node.getAttribute('href')?.trim() ?? '';
  if (address === '' || address.startsWith('#')) return content;
  if (/^(?:https:\/\/|mailto:)/i.test(address) && !content.includes('\n')) {
    const safe = address.replace(/[ \t\n$()<>[\\\]|]/g, (sign) => `%${Buffer.from(sign).toString('hex')}`);
    // Straight after an exclamation mark, a link would be read as a picture.
    const space = node.previousSibling?.textContent?.endsWith('!') ? ' ' : '';
    return `${space}[${content}](${safe})`;
  }
  reading.note(
    `The link to ${quoted(address.replace('@@PLUGINFILE@@/', ''))} is not kept. Only https links are.`,
  );
  return content;
}
