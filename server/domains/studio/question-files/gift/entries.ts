import { tooLarge } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { type Entry, refuseTooMany } from '../entry.ts';
import { categoryFrom } from '../moodle/category.ts';
import { masked, unmasked } from './escapes.ts';
import { readGiftQuestion } from './question.ts';

interface Block {
  lines: string[];
  comments: string[];
  category: string | null;
}

export function looksLikeGift(text: string): boolean {
  return /^[ \t]*(?:\$CATEGORY:|::|\[(?:html|markdown|plain|moodle)\])|\{\s{0,99}(?:[=~#}]|(?:t|true|f|false)\s{0,9}[#}]|\d*:[A-Z]+|[^{}"]{1,99}\})/im.test(
    text,
  );
}

export function giftEntries(text: string): Entry[] {
  if (text.length > limits.listBytes)
    throw tooLarge(
      `That GIFT file is over the limit of ${inMegabytes(limits.listBytes)}. Split it into smaller files.`,
    );
  return blocksIn(text).map(({ lines, comments, category }, index) => {
    const whole = lines.join('\n').trim();
    const nameEnd = whole.startsWith('::') ? whole.indexOf('::', 2) : -1;
    return {
      position: `Question ${index + 1}`,
      name: nameEnd < 0 ? '' : unmasked(whole.slice(2, nameEnd)),
      category,
      read(reading) {
        const labels = comments.join(' ').match(/(?<=\[(?:tag|id):)[^\]]+/g);
        if (labels) reading.note(`Its tags and ID are not kept: ${labels.join(', ')}.`);
        return readGiftQuestion(whole.slice(nameEnd < 0 ? 0 : nameEnd + 2).trim(), reading);
      },
    };
  });
}

/** A blank line ends a question, unless more of its answers follow. So does the next one's name. */
function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let category: string | null = null;
  let comments: string[] = [];
  let braces: 'none' | 'open' | 'closed' = 'none';
  let isAfterBlank = true;
  for (const line of text.split('\n')) {
    const start = line.trim();
    if (start === '') isAfterBlank = true;
    else if (start.startsWith('//')) comments.push(start);
    else if (/^\$CATEGORY:/i.test(start)) {
      category = categoryFrom(start.slice('$CATEGORY:'.length));
      isAfterBlank = true;
    } else {
      const continues = isAfterBlank
        ? braces === 'open' && /^[=~#}]/.test(start)
        : !(braces === 'closed' && start.startsWith('::'));
      if (!continues) {
        refuseTooMany(blocks.push({ lines: [], comments: [], category }));
        braces = 'none';
      }
      const written = masked(line);
      blocks.at(-1)?.lines.push(written);
      if (comments.length > 0) blocks.at(-1)?.comments.push(comments.join(' '));
      if (/[{}]/.test(written))
        braces = written.lastIndexOf('{') > written.lastIndexOf('}') ? 'open' : 'closed';
      [comments, isAfterBlank] = [[], false];
    }
  }
  return blocks;
}
