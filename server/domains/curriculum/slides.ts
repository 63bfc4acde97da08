import type { Token } from 'marked';
import type { Slide, Step } from '#shared/curriculum/slides.ts';
import { markdown, typeset } from './typeset.ts';

/** Cuts a lesson or a solution at its headings, and each part into what a teacher would reveal at one time. */
export function slidesOf(text: string): Slide[] {
  const slides: Slide[] = [{ headingHtml: null, steps: [] }];
  for (const token of markdown.lexer(text)) {
    if (token.type === 'heading') slides.push({ headingHtml: typeset.inline(String(token.text)), steps: [] });
    else if (token.raw.trim())
      slides.at(-1)?.steps.push(stagesOf(token).map((stage) => typeset.block(stage)));
  }
  return slides.filter(({ steps }) => steps.length > 0);
}

/** A list grows an item at a time, and aligned working a line at a time. */
function stagesOf(token: Token): Step {
  if (token.type === 'list')
    return growing((token.items as Token[]).map(({ raw }) => raw.trimEnd())).map((items) => items.join('\n'));
  const [, working] = /^\$\$\s*\\begin\{aligned\}([^]*)\\end\{aligned\}\s*\$\$\s*$/.exec(token.raw) ?? [];
  if (!working || working.includes('\\begin')) return [token.raw];
  const lines = working.split(/\\\\(?:\[\w+\])?/).filter((line) => line.trim());
  // The lines still to come keep their room, so that those on show do not move.
  return growing(lines).map((shown) => {
    const hidden = lines.slice(shown.length).map((line) =>
      line
        .split('&')
        .map((part) => `\\phantom{{}${part}}`)
        .join('&'),
    );
    return `$$\\begin{aligned}${[...shown, ...hidden].join('\\\\[4pt]')}\\end{aligned}$$`;
  });
}

function growing<Item>(items: Item[]): Item[][] {
  return items.map((_, index) => items.slice(0, index + 1));
}
