// pdfkit and MathJax are slow to load, so reach this module only through `await import()`.
export {
  type Block,
  bodyHeight,
  columns,
  type Draw,
  gap,
  labelled,
  leading,
  panel,
  rule,
  stack,
  together,
} from './blocks.ts';
export { type Section, writePdf } from './document.ts';
export { printable } from './fonts.ts';
export { type Graphic, imageGraphic, picture, svgGraphic } from './graphics.ts';
export { blank, type Inline, lengthOf, type TextStyle, textSize, words } from './inline.ts';
export { maths } from './maths.ts';
export { paragraph, plainText } from './paragraph.ts';
export { type Cell, table } from './table.ts';
