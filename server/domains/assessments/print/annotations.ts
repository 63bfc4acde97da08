import {
  type Block,
  type Draw,
  type Inline,
  labelled,
  lengthOf,
  paragraph,
  plainText,
  stack,
  words,
} from '#server/platform/pdf/index.ts';
import type { Annotation, CommentType } from '#shared/assessments/schemas.ts';
import { theme } from '#shared/kit/theme.ts';
import { styles } from './look.ts';

export type NumberedAnnotation = Annotation & { number: number };

const typeNames: Record<CommentType, string> = {
  praise: 'Praise',
  feedback: 'Feedback',
  comment: 'Comment',
  warning: 'Warning',
};

const radius = 7.5;

/** Those on one attached image, or with a null `fileId` those on the drawing. */
export function pins(
  annotations: NumberedAnnotation[],
  fileId: number | null,
): (width: number, height: number) => Draw {
  return (width, height) => (pdf, left, top) => {
    for (const annotation of annotations) {
      const { pin } = annotation;
      if (pin?.fileId === fileId) drawPin(pdf, annotation, left + pin.x * width, top + pin.y * height);
    }
  };
}

export function annotationList(annotations: NumberedAnnotation[]): Block {
  return stack(annotations.map(entry), 5);
}

function entry(annotation: NumberedAnnotation): Block {
  const { type, text, quote } = annotation;
  const badge: Inline = {
    width: 2 * radius,
    ascent: 11,
    descent: 4,
    draw: (pdf, left, baseline) => drawPin(pdf, annotation, left + radius, baseline - 3.6),
  };
  const name = words(typeNames[type], { isBold: true, colour: theme.comments[type] });
  const about = quote ? words(`  “${quote.text}”`, styles.note) : [];
  return labelled(paragraph([badge]), 22, stack([paragraph([...name, ...about]), plainText(text)]));
}

function drawPin(pdf: PDFKit.PDFDocument, { type, number }: NumberedAnnotation, x: number, y: number): void {
  const digits = words(String(number), { size: 8.5, isBold: true, colour: theme.colours.card });
  pdf.circle(x, y, radius).lineWidth(1).fillAndStroke(theme.comments[type], theme.colours.card);
  digits[0]?.draw(pdf, x - lengthOf(digits) / 2, y + 3.1);
}
