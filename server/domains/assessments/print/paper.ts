import {
  blank,
  type Block,
  leading,
  panel,
  paragraph,
  plainText,
  stack,
  together,
  words,
  writePdf,
} from '#server/platform/pdf/index.ts';
import { theme } from '#shared/kit/theme.ts';
import { withPictures } from './pictures.ts';
import { answerSpace } from './answer-space.ts';
import { captioned, masthead, questionHeading, styles } from './look.ts';
import { prose } from './markdown.ts';
import type { PrintablePaper, PrintableQuestion } from './printable.ts';
import { schedule } from './schedule.ts';
import { shown } from './shown.ts';

export function paperPdf(paper: PrintablePaper): Promise<Buffer> {
  return withPictures(paper.questions, () => layOut(paper));
}

function layOut(paper: PrintablePaper): Promise<Buffer> {
  const { title, questions, schedule: lines } = paper;
  const sections = [{ footer: title, content: stack([opening(paper), ...questions.map(question)], 24) }];
  if (lines) sections.push({ footer: `Marking schedule · ${title}`, content: schedule(paper, lines) });
  return writePdf(title, sections);
}

function opening({ title, facts, instructions }: PrintablePaper): Block {
  const nameLine = paragraph([
    ...words('Name ', styles.bold),
    blank(280),
    ...words('     Class ', styles.bold),
    blank(120),
  ]);
  const notice = panel(captioned('Instructions', plainText(instructions.trim())), {
    bar: theme.colours.eggplant,
    tint: theme.colours.page,
  });
  const heading = masthead(title, [plainText(facts, { colour: theme.colours.muted })]);
  return stack([heading, nameLine, ...(instructions.trim() ? [notice] : [])], 14);
}

function question({ variant, worth }: PrintableQuestion, index: number): Block {
  return together(
    stack([questionHeading(index, worth), leading(prose(variant.stem)), answerSpace(shown(variant))], 8),
  );
}
