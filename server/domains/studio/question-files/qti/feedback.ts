import { plainOf, quoted } from '../text/plain.ts';
import type { Tag } from '../xml.ts';
import type { ItemContent } from './content.ts';

/** What is shown for one choice: inside it, or anywhere under the choice's identifier. */
export function feedbackOn(choice: Tag, content: ItemContent): string {
  const inside = choice.descendants();
  const own = [...content.feedback].filter(
    (tag) =>
      tag.attributes.showHide !== 'hide' &&
      (inside.includes(tag) || tag.attributes.identifier === choice.attributes.identifier),
  );
  for (const tag of own) content.feedback.delete(tag);
  return own.map((tag) => content.block(tag)).join('\n\n');
}

/** Rules decide when the rest is shown, so its identifier is the only clue to what it is. */
export function readFeedback(content: ItemContent): void {
  const { reading } = content;
  for (const tag of content.feedback) {
    const { identifier = '', showHide } = tag.attributes;
    const markdown = content.block(tag);
    const name = showHide === 'hide' ? '' : identifier;
    if (/hint/i.test(name)) reading.hint(markdown);
    else if (/solution|general|^(?:correct|right)/i.test(name)) reading.explain(markdown);
    else if (markdown) reading.note(`The feedback ${quoted(plainOf(markdown))} is not kept.`);
  }
}
