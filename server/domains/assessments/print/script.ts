import { setImmediate } from 'node:timers/promises';
import {
  type Block,
  bodyHeight,
  imageGraphic,
  panel,
  picture,
  plainText,
  stack,
  together,
  writePdf,
} from '#server/platform/pdf/index.ts';
import { theme } from '#shared/kit/theme.ts';
import { withPictures } from './pictures.ts';
import { annotationList, type NumberedAnnotation, pins } from './annotations.ts';
import { givenAnswer } from './given-answer.ts';
import { captioned, masthead, questionHeading, styles } from './look.ts';
import { prose } from './markdown.ts';
import type { PrintableAnswer, PrintableScript } from './printable.ts';
import { shown } from './shown.ts';

export function scriptPdf(script: PrintableScript): Promise<Buffer> {
  return withPictures(script.answers, () => layOut(script));
}

async function layOut(script: PrintableScript): Promise<Buffer> {
  const blocks = [opening(script)];
  // One at a time, since a photo takes tens of megabytes to decode, and other requests need a turn.
  for (const [index, answer] of script.answers.entries()) {
    await setImmediate();
    blocks.push(await marked(answer, index));
  }
  const title = `${script.studentName} · ${script.title}`;
  return writePdf(title, [{ footer: title, content: stack(blocks, 22) }]);
}

function opening({ title, studentName, facts, comment }: PrintableScript): Block {
  const heading = masthead(studentName, [
    plainText(title, { size: 12, isBold: true }),
    ...facts.map((fact) => plainText(fact, { colour: theme.colours.muted })),
  ]);
  return stack([heading, remark('Overall comment', comment)], 12);
}

async function marked(given: PrintableAnswer, index: number): Promise<Block> {
  const { variant, answer, worth, mark, comment, files } = given;
  const annotations = given.annotations.map((annotation, place) => ({ ...annotation, number: place + 1 }));
  const work = [
    questionHeading(index, worth, mark),
    prose(variant.stem),
    givenAnswer(shown(variant), answer, annotations),
  ];
  const attachments: Block[] = [];
  for (const file of files) attachments.push(await attachment(file, annotations));
  const blocks = [
    together(stack(work, 8), bodyHeight * 0.65),
    ...attachments,
    annotationList(annotations),
    remark('Teacher’s comment', comment),
  ];
  return together(stack(blocks, 10), bodyHeight * 0.65);
}

async function attachment(
  { id, name, image }: PrintableAnswer['files'][number],
  annotations: NumberedAnnotation[],
): Promise<Block> {
  const graphic = image && (await imageGraphic(image));
  return captioned(
    `Attached: ${name}`,
    graphic
      ? picture(graphic, { over: pins(annotations, id) })
      : plainText('This file is not printed. Open it in Fernpath.', styles.note),
  );
}

function remark(caption: string, text: string): Block {
  if (!text.trim()) return stack([]);
  return panel(captioned(caption, plainText(text.trim())), {
    bar: theme.colours.purple,
    tint: theme.colours.page,
  });
}
