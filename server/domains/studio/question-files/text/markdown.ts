import { Marked } from 'marked';
import { leaveOut } from '../entry.ts';
import type { LoadPicture, Reading } from '../reading.ts';
import { escapeMarkup } from './escape.ts';
import { fromHtml } from './html.ts';
import { linesOf } from './lines.ts';
import { holdMaths } from './maths.ts';
import { displayMark } from './placeholders.ts';

/** `moodle` is Moodle's automatic format: lines of text that may hold HTML. A `cell` is plain, but can have `$maths$`. */
export type TextFormat = 'html' | 'moodle' | 'markdown' | 'plain' | 'cell';

export interface Source {
  text: string;
  format: TextFormat;
  findPicture?: (address: string) => LoadPicture | undefined;
}

const longestText = 200_000;
const ordinaryMarkdown = new Marked();
const tagNames =
  'a|audio|b|big|blockquote|br|caption|center|code|del|div|em|embed|font|h[1-6]|hr|i|iframe|img|ins|li|mark|object|ol|p|pre|s|script|small|source|span|strike|strong|style|sub|sup|table|tbody|td|tfoot|th|thead|tr|tt|u|ul|video';
const tag = String.raw`</?(?:${tagNames})(?:\s+(?:[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'>]+)|controls|allowfullscreen))*\s*/?>`;
const tagOrSign = new RegExp(`<!--.*?-->|${tag}|<`, 'gis');
const lineEnd =
  /(<pre\b.*?<\/pre>|<(?:\/?(?:p|div|[ou]l|li|table|t[rdh]|thead|tbody|h\d)|br)\b[^>]*>\s*|<[^>]*>)|\n/gis;

export function blockMarkdown(source: Source, reading: Reading): string {
  return converted(source, reading)
    .replace(new RegExp(`(?<=^|\n\n)${displayMark}(\\$[^$\n]+\\$)(?=\n\n|$)`, 'g'), '$$$1$$')
    .replaceAll(displayMark, '');
}

/** For an option or other label, where there are no paragraphs, lists or tables. */
export function inlineMarkdown(source: Source, reading: Reading): string {
  return linesOf(blockMarkdown(source, reading), reading).join('  \n');
}

function converted(source: Source, reading: Reading): string {
  if (source.text.trim() === '') return '';
  const embedded: string[] = [];
  const text = source.text.replace(
    /(?<=["'(])data:image\/[^"')]+/g,
    (address) => `data:${embedded.push(address) - 1}`,
  );
  if (text.length > longestText) leaveOut('This question is too long. Split it into two.');
  return fromHtml(asHtml(text, source.format, reading), reading, (address) => {
    const data = address.startsWith('data:') ? embedded[Number(address.slice(5))] : undefined;
    return data
      ? () => Buffer.from(data.slice(data.indexOf(',') + 1), 'base64')
      : source.findPicture?.(address);
  });
}

function asHtml(text: string, format: TextFormat, reading: Reading): string {
  if (format === 'plain' || format === 'cell')
    return withBreaks(escapeMarkup(holdMaths(text, format, reading)));
  if (format === 'markdown')
    return ordinaryMarkdown.parse(holdMaths(text, format, reading), { async: false });
  const held = holdMaths(text, 'html', reading);
  if (format === 'html') return held;
  // In "x<y" and "the <p> tag" there is no markup.
  const hasMarkup = /<\/\w+>|<(?:br|hr|img)\b/i.test(held);
  return withBreaks(
    held.replace(tagOrSign, (found) => (hasMarkup && found !== '<' ? found : escapeMarkup(found))),
  );
}

function withBreaks(html: string): string {
  return html.replace(lineEnd, (_, markup?: string) => markup ?? '<br>');
}
