import { theme } from '#shared/kit/theme.ts';
import { type Draw, scaled } from './blocks.ts';
import { type Face, faceFor, printable, registered, widthOf } from './fonts.ts';

export interface TextStyle {
  size?: number;
  colour?: string;
  isBold?: boolean;
  isItalic?: boolean;
  isCode?: boolean;
  /** How far it sits above the baseline. */
  rise?: number;
}

/** A word, a space or a small picture in a line. It is drawn from the left end of its baseline. */
export interface Inline {
  width: number;
  ascent: number;
  descent: number;
  draw: Draw;
  lettering?: { text: string; face: Face; style: TextStyle };
}

export const textSize = 10.5;

/** Plain text, which keeps its spaces and line breaks. */
export function words(text: string, style: TextStyle = {}): Inline[] {
  const wanted = faceOf(style);
  // A long run is cut up, so that it can wrap even where it has no spaces.
  const pieces = printable(text).match(/\n| |[^\n ]{1,24}/gu) ?? [];
  return pieces.map((piece) => lettered(piece, faceFor(piece, wanted), style));
}

export function lettered(text: string, face: Face, style: TextStyle): Inline {
  const { size = textSize, rise = 0 } = style;
  return {
    width: text === '\n' ? 0 : widthOf(text, face, size),
    ascent: size * 1.05 + rise,
    descent: size * 0.4 - rise,
    lettering: { text, face, style },
    draw: writing(text, face, style),
  };
}

export function writing(text: string, face: Face, style: TextStyle): Draw {
  const { size = textSize, colour = theme.colours.text, rise = 0 } = style;
  return (pdf, left, baseline) =>
    pdf
      .font(registered(pdf, face), size)
      .fillColor(colour)
      .text(text, left, baseline - rise, { lineBreak: false, baseline: 'alphabetic' });
}

/** A line to write on. */
export function blank(width: number): Inline {
  return {
    width,
    ascent: 20,
    descent: 4,
    draw: (pdf, left, baseline) => pdf.rect(left + 1, baseline + 2, width - 2, 0.6).fill(theme.colours.text),
  };
}

export function shrunkTo(room: number, inline: Inline): Inline {
  if (inline.width <= room) return inline;
  const scale = room / inline.width;
  return {
    width: room,
    ascent: inline.ascent * scale,
    descent: inline.descent * scale,
    draw: scaled(inline.draw, scale),
  };
}

export function lengthOf(inlines: Inline[]): number {
  return inlines.reduce((total, { width }) => total + width, 0);
}

function faceOf({ isBold, isItalic, isCode }: TextStyle): Face {
  if (isCode) return 'code';
  if (isBold) return isItalic ? 'boldItalic' : 'bold';
  return isItalic ? 'italic' : 'regular';
}
