import fs from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { LRUCache } from 'lru-cache';

/** The fonts built into PDF have no macrons and few symbols. */
const files = {
  regular: 'DejaVuSansCondensed',
  bold: 'DejaVuSansCondensed-Bold',
  italic: 'DejaVuSansCondensed-Oblique',
  boldItalic: 'DejaVuSansCondensed-BoldOblique',
  code: 'DejaVuSansMono',
  serif: 'DejaVuSerifCondensed',
  serifItalic: 'DejaVuSerifCondensed-Italic',
};

export type Face = keyof typeof files;

const opened = new Map<Face, Font>();

/** Gives the name by which the document knows the face. Only the letters that it uses are embedded. */
export function registered(pdf: PDFKit.PDFDocument, face: Face): string {
  // pdfkit takes an open font, which saves parsing it for each document, though its types do not say so.
  pdf.registerFont(face, fontOf(face) as unknown as Buffer);
  return face;
}

/** The regular face has the most symbols, so it stands in for the others. */
export function faceFor(text: string, wanted: Face): Face {
  return Array.from(text).every((character) => has(wanted, character)) ? wanted : 'regular';
}

/** Drops what is invisible, and shows a character that no face has as �. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\t', '    ')
    .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[^\n -~]/gu, (character) => (has('regular', character) ? character : '�'));
}

const widths = new LRUCache<string, number>({ max: 20_000 });

export function widthOf(word: string, face: Face, size: number): number {
  const key = `${face} ${word}`;
  const width = widths.get(key) ?? fontOf(face).layout(word).advanceWidth / fontOf(face).unitsPerEm;
  widths.set(key, width);
  return width * size;
}

function has(face: Face, character: string): boolean {
  return fontOf(face).hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

function fontOf(face: Face): Font {
  const font = opened.get(face) ?? open(face);
  opened.set(face, font);
  return font;
}

function open(face: Face): Font {
  const file = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${files[face]}.ttf`);
  const font = create(fs.readFileSync(file)) as Font;
  // A glyph keeps the character that it was first met as. Met inside "ā", an "a" has none, and cannot be copied.
  for (let codePoint = 0x20; codePoint < 0x400; codePoint++)
    if (font.hasGlyphForCodePoint(codePoint)) font.glyphForCodePoint(codePoint);
  return font;
}
