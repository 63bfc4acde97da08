import { leaveOut } from '../entry.ts';
import type { Reading } from '../reading.ts';
import { escapeMarkup } from '../text/escape.ts';
import { blockMarkdown, inlineMarkdown, type Source } from '../text/markdown.ts';
import type { Tag } from '../xml.ts';
import { ItemTemplate } from './template.ts';

type Replace = (tag: Tag) => string | undefined;

/** An item's texts, which are XHTML with QTI's own elements mixed in. */
export class ItemContent {
  readonly item: Tag;
  readonly reading: Reading;
  readonly template: ItemTemplate;
  /** Feedback that has not yet been given a home. */
  readonly feedback: Set<Tag>;
  readonly #findPicture: Source['findPicture'];

  constructor(item: Tag, reading: Reading, findPicture: Source['findPicture']) {
    this.item = item;
    this.reading = reading;
    this.template = new ItemTemplate(item);
    this.feedback = new Set(
      item.descendants().filter(({ name }) => /^(?:modalFeedback|feedback(?:Inline|Block))$/.test(name)),
    );
    this.#findPicture = findPicture;
  }

  block(tag: Tag, replace?: Replace): string {
    return blockMarkdown(this.#source(tag, replace), this.reading);
  }

  inline(tag: Tag): string {
    return inlineMarkdown(this.#source(tag), this.reading);
  }

  html(tag: Tag, replace?: Replace): string {
    return tag.html((inner) => replace?.(inner) ?? this.#standIn(inner, replace));
  }

  #source(tag: Tag, replace?: Replace): Source {
    return { text: this.html(tag, replace), format: 'html', findPicture: this.#findPicture };
  }

  #standIn(tag: Tag, replace?: Replace): string | undefined {
    const { identifier = '', type = '', data = '', view = '' } = tag.attributes;
    switch (tag.name) {
      case 'feedbackInline':
      case 'feedbackBlock':
        return tag.descendants().some(({ name }) => /(?<!endAttempt)Interaction$/.test(name))
          ? leaveOut('It unfolds in steps, depending on earlier answers.')
          : '';
      case 'endAttemptInteraction':
        return '';
      case 'templateBlock':
      case 'templateInline':
        return leaveOut('Its wording changes from one variant to the next in a way that we cannot copy.');
      case 'include':
        return leaveOut('Part of it is kept in another file.');
      case 'printedVariable':
        if (tag.attributes.format) this.reading.note('Its random numbers may be rounded differently.');
        return this.reading.verbatim.hold(this.template.blankFor(identifier));
      case 'mi':
      case 'ci':
        return this.template.isInMaths(tag.textAt())
          ? leaveOut('It has random numbers inside MathML.')
          : undefined;
      case 'object':
        return type.startsWith('image/')
          ? `<img src="${escapeMarkup(data)}" alt="${escapeMarkup(tag.textAt())}">`
          : undefined;
      case 'rubricBlock':
        if (view.includes('candidate')) return `<div>${this.html(tag, replace)}</div>`;
        this.reading.explain(this.block(tag));
        this.reading.note('Its notes for markers are now in the solution, which students see.');
        return '';
      case 'prompt':
        return `<div>${this.html(tag, replace)}</div>`;
      default:
        return undefined;
    }
  }
}
