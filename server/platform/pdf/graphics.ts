import PdfDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { type Block, bodyHeight, type Draw, scaled } from './blocks.ts';
import { type Face, registered } from './fonts.ts';

export interface Graphic {
  width: number;
  height: number;
  draw: Draw;
}

/** About 200 dots to the inch across a page. */
const mostPixels = 1600;

/** The markup must be the server's own: an `<image>` in it could name any file. */
export function svgGraphic(markup: string, width: number, height: number): Graphic {
  const draw: Draw = (pdf, left, top) =>
    drawSvg(pdf, markup, left, top, {
      width,
      height,
      assumePt: true,
      fontCallback: (family, _isBold, isItalic) => registered(pdf, faceNamed(family, isItalic)),
      warningCallback: () => {},
    });
  return { width, height, draw };
}

/** Works out once how to draw a graphic that is used often. It must have no text, image or transparency. */
export function recorded({ width, height, draw }: Graphic): Graphic {
  const content = operatorsOf(draw);
  return {
    width,
    height,
    draw: (pdf, left, top) => pdf.save().translate(left, top).addContent(content).restore(),
  };
}

function operatorsOf(draw: Draw): string {
  const operators: string[] = [];
  const recorder = new PdfDocument({ font: '' });
  recorder.addContent = (operator: string) => {
    // Opacity is set by naming a resource of the recorder's page, which no other page has.
    if (!operator.endsWith(' gs')) operators.push(operator);
    return recorder;
  };
  draw(recorder, 0, 0);
  return operators.join('\n');
}

/** Upright and no larger than print needs, or undefined if it is damaged. */
export async function imageGraphic(file: Buffer): Promise<Graphic | undefined> {
  const { default: sharp } = await import('sharp');
  try {
    const { data, info } = await sharp(file)
      .rotate()
      .resize(mostPixels, mostPixels, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 85 })
      .toBuffer({ resolveWithObject: true });
    const size = { width: info.width * 0.75, height: info.height * 0.75 };
    return { ...size, draw: (pdf, left, top) => pdf.image(data, left, top, size) };
  } catch {
    return undefined;
  }
}

/** Centred, and shrunk to fit. `over` draws on top of it, given the size that it came to. */
export function picture(
  graphic: Graphic,
  {
    tallest = bodyHeight * 0.8,
    over,
  }: { tallest?: number; over?: (width: number, height: number) => Draw } = {},
): Block {
  return (room) => {
    const scale = Math.min(1, room / graphic.width, tallest / graphic.height);
    const [width, height] = [graphic.width * scale, graphic.height * scale];
    const draw: Draw = (pdf, left, top) => {
      for (const layer of [scaled(graphic.draw, scale), over?.(width, height)])
        layer?.(pdf, left + (room - width) / 2, top);
    };
    return [{ height, draw }];
  };
}

function faceNamed(family: string, isItalic: boolean): Face {
  if (family.includes('sans-serif')) return 'regular';
  return isItalic ? 'serifItalic' : 'serif';
}
