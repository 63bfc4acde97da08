import type TurndownService from 'turndown';
import type { Reading } from '../reading.ts';
import { holds, patternFor } from './placeholders.ts';

type Side = 'previousSibling' | 'nextSibling';

const marks = { strong: '**', em: '*' };
const inlineElement = /^(?:A|B|EM|FONT|I|INS|MARK|SPAN|STRONG|SUB|SUP|U)$/;
const namesColour = /\b(?:colou?r(?:ed)?|highlighted|red|blue|green|orange|purple|yellow)\b/i;

export function addStyleRules(service: TurndownService, reading: Reading): void {
  service.addRule('style', {
    filter: (node) => /^(?:B|DEL|EM|FONT|I|INS|MARK|S|SPAN|STRIKE|STRONG|SUB|SUP|U|VAR)$/.test(node.nodeName),
    replacement(content, node) {
      const tag = tagFor(node, reading);
      return tag ? styled(content, tag, node) : content;
    },
  });
}

function tagFor(node: HTMLElement, reading: Reading): string | undefined {
  const name = node.nodeName.toLowerCase();
  const style = node.getAttribute('style') ?? '';
  if (name === 'sub' || /vertical-align:\s*sub/.test(style)) return 'sub';
  if (name === 'sup' || /vertical-align:\s*super/.test(style)) return 'sup';
  if (['s', 'strike', 'del'].includes(name) || style.includes('line-through'))
    reading.note('Words that were crossed out no longer are.');
  if (['u', 'ins', 'mark'].includes(name) || style.includes('underline')) {
    reading.note('Underlined or highlighted words are now bold.');
    return 'strong';
  }
  const isColoured = node.hasAttribute('color') || style.includes('color');
  if (isColoured && namesColour.test(node.ownerDocument.body.textContent))
    reading.note('Coloured words are now plain. Check that the question does not depend on their colour.');
  if (['b', 'strong'].includes(name) || /font-weight:\s*(?:bold|[6-9]00)/.test(style)) return 'strong';
  return ['i', 'em', 'var'].includes(name) || style.includes('italic') ? 'em' : undefined;
}

/** Asterisks only work around one run of words that stands clear of its neighbours. Elsewhere a tag does. */
function styled(content: string, tag: string, node: HTMLElement): string {
  const isOneRun = !content.includes('\n') && !holds(content, 'gap') && !content.includes('*');
  if (content === '') return '';
  if (
    (tag === 'strong' || tag === 'em') &&
    isOneRun &&
    isClear(node, 'previousSibling') &&
    isClear(node, 'nextSibling')
  )
    return marks[tag] + content + marks[tag];
  if (/^(?:\||```|<pre>)/m.test(content)) return content;
  return content
    .split(patternFor('gap'))
    .map((part) =>
      holds(part, 'gap')
        ? part
        : part.replace(/^(\s*(?:(?:-|\d+\.|>|###) +)*)(\S(?:.*\S)?)/gm, `$1<${tag}>$2</${tag}>`),
    )
    .join('');
}

function isClear(node: Node, side: Side): boolean {
  const neighbour = node[side];
  if (!neighbour)
    return !inlineElement.test(node.parentNode?.nodeName ?? '') || isClear(node.parentNode as Node, side);
  if (neighbour.nodeName !== '#text') return neighbour.nodeName === 'BR';
  return (side === 'previousSibling' ? /[\s("“]$/ : /^[\s.,:;?!)"”]/).test(neighbour.textContent ?? '');
}
