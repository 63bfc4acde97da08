import {
  type Block,
  gap,
  labelled,
  leading,
  paragraph,
  plainText,
  rule,
  stack,
  type TextStyle,
  words,
} from '#server/platform/pdf/index.ts';
import { theme } from '#shared/kit/theme.ts';

const { eggplant, muted, merit, control } = theme.colours;

export const styles = {
  bold: { isBold: true },
  quiet: { size: 9, colour: muted },
  note: { isItalic: true, colour: muted },
  /** Blue, as if by pen, to tell the student's words from the question's. */
  student: { colour: merit },
} satisfies Record<string, TextStyle>;

export function masthead(title: string, lines: Block[]): Block {
  return stack([
    plainText(title, { size: 19, isBold: true, colour: eggplant }),
    ...lines,
    rule(eggplant, 1.5, 8),
  ]);
}

export function questionHeading(index: number, worth: string, mark = ''): Block {
  const name = plainText(`Question ${index + 1}`, { size: 12, isBold: true, colour: eggplant });
  const aside = [
    ...words(worth, { size: 10, colour: muted }),
    ...words(mark && `     ${mark}`, { size: 12, isBold: true }),
  ];
  return leading(stack([labelled(name, 100, paragraph(aside, 'right')), rule(control, 0.5, 1)]));
}

export function captioned(caption: string, block: Block): Block {
  return stack([leading(stack([plainText(caption, { ...styles.quiet, isBold: true }), gap(2)])), block]);
}

export function ruledLines(count: number): Block {
  return stack(Array.from({ length: count }, () => rule(control, 0.4, 23)));
}

/** A to Z, then AA. */
export function letterOf(index: number): string {
  return (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
