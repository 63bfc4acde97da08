import { LRUCache } from 'lru-cache';
import { liteAdaptor } from 'mathjax-full/js/adaptors/liteAdaptor.js';
import type { LiteElement } from 'mathjax-full/js/adaptors/lite/Element.js';
import { RegisterHTMLHandler } from 'mathjax-full/js/handlers/html.js';
import { TeX } from 'mathjax-full/js/input/tex.js';
import 'mathjax-full/js/input/tex/ams/AmsConfiguration.js';
import { mathjax } from 'mathjax-full/js/mathjax.js';
import { SVG } from 'mathjax-full/js/output/svg.js';
import { theme } from '#shared/kit/theme.ts';
import { scaled } from './blocks.ts';
import { type Graphic, recorded, svgGraphic } from './graphics.ts';
import { type Inline, type TextStyle, textSize } from './inline.ts';

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);

const input = new TeX({
  packages: ['base', 'ams'],
  formatError: (_: unknown, error: { message: string }) => {
    throw new Error(error.message);
  },
});
const typesetter = mathjax.document('', { InputJax: input, OutputJax: new SVG({ fontCache: 'none' }) });

/** The first would change every later formula, whoever wrote it, and the second can make links. */
const refused = /\\(DeclareMathOperator|mmlToken)/;

/** TeX's letters are small beside the text's. */
const enlargement = 1.14;

/** Measured in thousandths of the type size. */
type Formula = Graphic & { ascent: number };

const formulas = new LRUCache<string, { formula?: Formula; size: number }>({
  maxSize: 20_000_000,
  sizeCalculation: ({ size }) => size,
});

/** Undefined if the TeX cannot be drawn. */
export function maths(
  tex: string,
  {
    size = textSize,
    colour = theme.colours.text,
    isDisplay = false,
  }: TextStyle & { isDisplay?: boolean } = {},
): Inline | undefined {
  const key = `${isDisplay} ${colour} ${tex}`;
  const found = formulas.get(key) ?? typeset(tex, isDisplay, colour);
  formulas.set(key, found);
  if (!found.formula) return undefined;
  const { width, height, ascent, draw } = found.formula;
  const scale = (size * enlargement) / 1000;
  return {
    width: width * scale,
    ascent: Math.max(ascent * scale + 2, size * 1.05),
    descent: Math.max((height - ascent) * scale + 2, size * 0.4),
    draw: (pdf, left, baseline) => scaled(draw, scale)(pdf, left, baseline - ascent * scale),
  };
}

function typeset(tex: string, display: boolean, colour: string): { formula?: Formula; size: number } {
  const failed = { size: tex.length + 100 };
  if (refused.test(tex)) return failed;
  try {
    input.reset();
    const svg = adaptor.firstChild(
      typesetter.convert(prepared(tex), { display }) as LiteElement,
    ) as LiteElement;
    const viewBox = String(adaptor.getAttribute(svg, 'viewBox'));
    const [, top, width, height] = viewBox.split(' ').map(Number);
    if (top === undefined || width === undefined || height === undefined) return failed;
    const inside = withRules(adaptor.innerHTML(svg)).replaceAll('currentColor', colour);
    const graphic = svgGraphic(`<svg viewBox="${viewBox}" overflow="visible">${inside}</svg>`, width, height);
    const formula = { ...(inside.includes('<text') ? graphic : recorded(graphic)), ascent: -top };
    return { formula, size: failed.size + 3 * inside.length };
  } catch {
    return failed;
  }
}

/** A tag needs a page to align with, so it is set after its formula. TeX's font adds a macron to a plain letter. */
function prepared(tex: string): string {
  return tex
    .replace(/\\tag\{([^{}]*)\}/g, '\\qquad\\text{($1)}')
    .replace(/[āēōū]/g, (letter) => letter.normalize('NFD'));
}

/** MathJax leaves the lines of an array to its stylesheet. */
function withRules(markup: string): string {
  return markup.replace(/ data-(line|frame)="/g, ' stroke-width="60" fill="none"$&');
}
