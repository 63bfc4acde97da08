import { decodedAddress } from '../pictures.ts';
import type { Answer } from '../questions/answers.ts';
import type { Reading } from '../reading.ts';
import { blockMarkdown, inlineMarkdown, type Source, type TextFormat } from '../text/markdown.ts';
import type { Tag } from '../xml.ts';

const formats: Record<string, TextFormat> = {
  html: 'html',
  markdown: 'markdown',
  plain_text: 'plain',
  moodle_auto_format: 'moodle',
};

/** The texts of one Moodle question. */
export class Texts {
  readonly question: Tag;
  readonly reading: Reading;
  /** Changes each text before it is converted. */
  readonly #prepare: (text: string) => string;

  constructor(question: Tag, reading: Reading, prepare = (text: string) => text) {
    this.question = question;
    this.reading = reading;
    this.#prepare = prepare;
  }

  /** Older exports keep the question's one picture beside its text. */
  get wording(): Source {
    const source = this.source(this.question.child('questiontext'));
    const picture = this.question.textAt('image_base64');
    return picture
      ? { ...source, text: `${source.text}<p><img src="data:image/png;base64,${picture}"></p>` }
      : source;
  }

  block(tag: Tag | undefined): string {
    return blockMarkdown(this.source(tag), this.reading);
  }

  inline(tag: Tag | undefined): string {
    return inlineMarkdown(this.source(tag), this.reading);
  }

  answers(textOf: (answer: Tag) => string = typedIn): Answer[] {
    return this.question.children('answer').map((answer) => ({
      text: textOf(answer),
      share: answer.child('fraction')
        ? Number(answer.textAt('fraction')) || 0
        : (Number(answer.attributes.fraction) || 0) / 100,
      feedback: this.block(answer.child('feedback')),
      tolerance: answer.textAt('tolerance'),
    }));
  }

  source(tag: Tag | undefined): Source {
    const text = tag?.child('text');
    const named = tag?.attributes.format ?? this.question.child('questiontext')?.attributes.format ?? '';
    // People who write the file by hand put HTML straight into it.
    const isMarkup = text !== undefined && text.children().length > 0;
    return {
      text: this.#prepare(isMarkup ? text.html() : tag ? typedIn(tag) : ''),
      format: isMarkup ? 'html' : Object.hasOwn(formats, named) ? (formats[named] ?? 'moodle') : 'moodle',
      findPicture: (address) => {
        const wanted = decodedAddress(address).replace('@@PLUGINFILE@@', '');
        const isWanted = ({ attributes: { path = '/', name = '' } }: Tag): boolean =>
          (path + name).normalize() === wanted;
        const file = tag?.children('file').find(isWanted) ?? this.question.descendants('file').find(isWanted);
        return file && (() => Buffer.from(file.text, 'base64'));
      },
    };
  }
}

export function typedIn(tag: Tag): string {
  return (tag.child('text')?.text ?? tag.content.filter((part) => typeof part === 'string').join('')).trim();
}
