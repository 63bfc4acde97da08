export { isZip } from './formats.ts';
export { findHeadingRow, headingReader, type HeadingRow, type HeadingReader } from './headings.ts';
export { readSpreadsheet } from './read.ts';
export { withinRowLimit, type Row, type Sheet } from './sheet.ts';
export { type Cell, type SheetToWrite, writeSpreadsheet } from './write.ts';
