import { parse as parseYaml } from 'yaml';
import { type Block, type Graphic, picture, printable, svgGraphic } from '#server/platform/pdf/index.ts';
import { viewBoxOf } from '#shared/figures/box.ts';
import { type Picture, pictureOf } from '#shared/figures/draw.ts';
import { figure } from '#shared/figures/figure.ts';
import type { Mark } from '#shared/figures/marks.ts';
import { outlineOf, textSize } from '#shared/figures/outline.ts';
import { toPixels } from '#shared/figures/plane.ts';
import { element, escaped, inks, pathThrough, stroke } from '#shared/figures/svg.ts';
import { heading, moved, type Vector } from '#shared/figures/vectors.ts';
import { checked } from '#shared/kit/checked.ts';
import { theme } from '#shared/kit/theme.ts';
import type { DrawingView } from '#shared/questions/drawing.ts';
import type { PlotView } from '#shared/questions/plot.ts';

/** Points to a pixel. A grid to work on is larger than one to read. */
const scales = { reading: 0.58, working: 0.7 };

/** Undefined if the author's figure cannot be drawn. */
export function figureBlock(source: string): Block | undefined {
  try {
    return picture(graphicOf(pictureOf(checked(figure, parseYaml(source))), [], scales.reading));
  } catch {
    return undefined;
  }
}

export function drawingGraphic(view: DrawingView, marks: Mark[]): Graphic {
  const { left, top, right, bottom } = view.picture.bounds;
  const edge = { x: left + 1, y: top + 1, width: right - left - 2, height: bottom - top - 2, rx: 6 };
  const frame = element('rect', { ...edge, stroke: theme.colours.control, 'stroke-width': 0.75 });
  return graphicOf(view.picture, [frame, ...marks.map(markMarkup)], scales.working);
}

export function plotGraphic(view: PlotView, points: Vector[], use: keyof typeof scales = 'working'): Graphic {
  const { plane } = view.picture;
  const reach = plane.width + plane.height;
  const pixels = points
    .map((point) => toPixels(plane, point))
    .filter((pixel) => pixel.every((part) => Math.abs(part) < 10 * reach));
  const dots = pixels.map(([cx, cy]) => element('circle', { cx, cy, r: 5, fill: inks.blue }));
  const [from, to] = pixels;
  if (view.plot !== 'line' || !from || !to) return graphicOf(view.picture, dots, scales[use]);
  const ends = [-reach, reach].map((length) => moved(from, heading(from, to), length));
  const line = element('path', { d: pathThrough(ends), ...stroke({ colour: 'blue' }, 2.5) });
  const cropped = element('svg', { width: plane.width, height: plane.height }, line);
  return graphicOf(view.picture, [cropped, ...dots], scales[use]);
}

function markMarkup(mark: Mark): string {
  const [[x, y] = [0, 0]] = mark.points;
  const fill = inks[mark.colour];
  if (mark.tool === 'text') {
    const look = { fill, 'font-size': textSize, 'font-family': 'sans-serif', 'dominant-baseline': 'central' };
    return element('text', { x, y, ...look }, escaped(printable(mark.text)));
  }
  if (mark.points.length === 1) return element('circle', { cx: x, cy: y, r: 1.5, fill });
  return element('path', { d: pathThrough(outlineOf(mark)), ...stroke(mark, 2.5) });
}

function graphicOf({ markup, bounds }: Picture, additions: string[], scale: number): Graphic {
  const look = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  const svg = element(
    'svg',
    { viewBox: viewBoxOf(bounds) },
    forPaper(markup),
    element('g', look, ...additions),
  );
  return svgGraphic(svg, (bounds.right - bounds.left) * scale, (bounds.bottom - bounds.top) * scale);
}

/** PDF has no `paint-order`, so labels are written again over their white edges. A pale grid would not photocopy. */
function forPaper(markup: string): string {
  return markup
    .replace(/<g [^>]*paint-order="stroke">(<g .*?<\/g>)<\/g>/gs, '$&$1')
    .replaceAll('stroke-opacity="0.35"', 'stroke-opacity="0.55"');
}
