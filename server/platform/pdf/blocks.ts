// Everything is measured before it is drawn, so that pages can break in the right places. Lengths are in points.
import { theme } from '#shared/kit/theme.ts';

export type Draw = (pdf: PDFKit.PDFDocument, left: number, top: number) => void;

/** Something that no page break may cross, such as a line of text or a picture. */
export interface Strip {
  height: number;
  /** A strip that draws nothing is a gap, and is dropped at the top of a page. */
  draw?: Draw;
  /** How far down its first line of text sits. */
  baseline?: number;
  keepsWithNext?: boolean;
}

export type Block = (width: number) => Strip[];

export const page = { width: 595.28, height: 841.89, side: 54, top: 54, bottom: 66 } as const;
export const bodyWidth = page.width - 2 * page.side;
export const bodyHeight = page.height - page.top - page.bottom;

export function stack(blocks: Block[], spacing = 0): Block {
  return (width) =>
    blocks
      .map((block) => block(width))
      .filter((strips) => strips.length > 0)
      .flatMap((strips, index) => (index > 0 && spacing > 0 ? [{ height: spacing }, ...strips] : strips));
}

export function gap(height: number): Block {
  return () => [{ height }];
}

/** A line across the page, with `above` clear over it. */
export function rule(colour: string = theme.colours.control, thickness = 0.5, above = 0): Block {
  return (width) => [
    {
      height: above + thickness,
      draw: (pdf, left, top) => pdf.rect(left, top + above, width, thickness).fill(colour),
    },
  ];
}

/** Moves whole to the next page rather than break, unless it is taller than `tallest`. */
export function together(block: Block, tallest: number = bodyHeight): Block {
  return (width) => {
    const strips = block(width);
    return strips.length > 1 && heightOf(strips) <= tallest ? [joined(strips)] : strips;
  };
}

/** Never ends a page. */
export function leading(block: Block): Block {
  return (width) => block(width).map((strip) => ({ ...strip, keepsWithNext: true }));
}

function indented(indent: number, block: Block): Block {
  return (width) =>
    block(Math.max(width - indent, Math.min(width, 40))).map(({ draw, ...strip }) => ({
      ...strip,
      draw: draw && ((pdf, left, top) => draw(pdf, left + indent, top)),
    }));
}

/** Hangs a label, such as a bullet, beside the first line. */
export function labelled(label: Block, indent: number, block: Block): Block {
  return (width) => {
    const marker = joined(label(indent));
    const [first = { height: 0 }, ...rest] = indented(indent, block)(width);
    const drop = (first.baseline ?? marker.baseline ?? 0) - (marker.baseline ?? 0);
    const [markerTop, firstTop] = [Math.max(0, drop), Math.max(0, -drop)];
    const draw: Draw = (pdf, left, top) => {
      marker.draw?.(pdf, left, top + markerTop);
      first.draw?.(pdf, left, top + firstTop);
    };
    const height = Math.max(markerTop + marker.height, firstTop + first.height);
    return [{ ...first, height, baseline: markerTop + (marker.baseline ?? 0), draw }, ...rest];
  };
}

/** Equal columns, which stay on one page. */
export function columns(blocks: Block[], gutter = 18): Block {
  return (width) => {
    const step = (width + gutter) / blocks.length;
    const cells = blocks.map((block) => joined(block(step - gutter)));
    const draw: Draw = (pdf, left, top) =>
      cells.forEach((cell, index) => cell.draw?.(pdf, left + index * step, top));
    return [{ height: Math.max(...cells.map(({ height }) => height)), baseline: cells[0]?.baseline, draw }];
  };
}

/** Sets a block off with a bar down its side, on a tint if one is given. It can run over pages. */
export function panel(block: Block, { bar, tint }: { bar: string; tint?: string }): Block {
  const padding = tint ? 6 : 1;
  return (width) => {
    const inside = indented(11, block)(width - 8);
    const strips = [{ height: padding, keepsWithNext: true }, ...inside, { height: padding }];
    return strips.map((strip: Strip, index) => ({
      ...strip,
      keepsWithNext: strip.keepsWithNext || index === inside.length,
      draw(pdf, left, top) {
        // The overlap hides the seams that viewers draw between strips.
        if (tint) pdf.rect(left, top, width, strip.height + 0.5).fill(tint);
        pdf.rect(left, top, 2, strip.height + 0.5).fill(bar);
        strip.draw?.(pdf, left, top);
      },
    }));
  };
}

export function joined(strips: Strip[]): Strip {
  return {
    height: heightOf(strips),
    baseline: strips[0]?.baseline,
    keepsWithNext: strips.at(-1)?.keepsWithNext,
    draw(pdf, left, top) {
      let below = top;
      for (const { draw, height } of strips) {
        draw?.(pdf, left, below);
        below += height;
      }
    },
  };
}

export function scaled(draw: Draw | undefined, scale: number): Draw {
  return (pdf, left, top) => {
    pdf.save().translate(left, top).scale(scale);
    draw?.(pdf, 0, 0);
    pdf.restore();
  };
}

export function heightOf(strips: Strip[]): number {
  return strips.reduce((total, { height }) => total + height, 0);
}
