import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { theme } from '#shared/kit/theme.ts';
import { type Block, bodyHeight, bodyWidth, heightOf, joined, page, scaled, type Strip } from './blocks.ts';
import { plainText } from './paragraph.ts';

/** It starts on a new page and is numbered by itself, so that it can be handed out alone. */
export interface Section {
  footer: string;
  content: Block;
}

const footerStyle = { size: 8, colour: theme.colours.muted };

export function writePdf(title: string, sections: Section[]): Promise<Buffer> {
  const pdf = new PdfDocument({
    autoFirstPage: false,
    font: '',
    pdfVersion: '1.7',
    lang: 'en-NZ',
    displayTitle: true,
    info: { Title: title, Creator: 'Fernpath' },
  });
  for (const { footer, content } of sections) {
    const pages = paginated(content(bodyWidth));
    for (const [index, strips] of pages.entries()) {
      pdf.addPage({ size: 'A4', margin: 0 });
      const body = joined(strips);
      scaled(body.draw, Math.min(1, bodyHeight / body.height))(pdf, page.side, page.top);
      drawFooter(pdf, footer, `Page ${index + 1} of ${pages.length}`);
    }
  }
  pdf.end();
  return buffer(pdf);
}

/** A strip that is taller than a page gets one to itself. */
function paginated(strips: Strip[]): Strip[][] {
  const pages: Strip[][] = [];
  let current: Strip[] = [];
  for (const run of keptRuns(strips)) {
    if (current.length > 0 && heightOf(current) + heightOf(run) > bodyHeight) {
      pages.push(current);
      current = [];
    }
    if (current.length > 0 || run.some(({ draw }) => draw)) current.push(...run);
  }
  return current.length > 0 || pages.length === 0 ? [...pages, current] : pages;
}

/** Strips that must share a page. What keeps with the next strip does so across a gap. */
function keptRuns(strips: Strip[]): Strip[][] {
  const runs: Strip[][] = [];
  let open: Strip[] | undefined;
  for (const strip of strips) {
    // A little shrinking is better than a heading alone on its page.
    if (open && heightOf(open) + strip.height > bodyHeight * 1.1) open = undefined;
    const run = open ?? [];
    if (!open) runs.push(run);
    run.push(strip);
    open = strip.keepsWithNext || (open && !strip.draw) ? run : undefined;
  }
  return runs;
}

function drawFooter(pdf: PDFKit.PDFDocument, footer: string, pageNumber: string): void {
  const top = page.height - page.bottom + 22;
  pdf.rect(page.side, top - 5, bodyWidth, 0.5).fill(theme.colours.divider);
  plainText(footer, footerStyle)(bodyWidth - 80)[0]?.draw?.(pdf, page.side, top);
  plainText(pageNumber, footerStyle, 'right')(bodyWidth)[0]?.draw?.(pdf, page.side, top);
}
