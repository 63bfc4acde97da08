import zlib from 'node:zlib';

/** The text of each page of a PDF that pdfkit wrote, read through its fonts' own maps as a viewer would. */
export function pagesOf(pdf: Buffer): string[] {
  const objects = new Map(
    Array.from(pdf.toString('latin1').matchAll(/(\d+) 0 obj\n(.*?)\nendobj/gs), ([, id, body]) => [id, body]),
  );
  const linked = (object, name) => objects.get(new RegExp(`/${name} (\\d+) 0 R`).exec(object)![1])!;
  const stream = (object) =>
    zlib.inflateSync(Buffer.from(/stream\n(.*)\nendstream/s.exec(object)![1], 'latin1')).toString();
  const hexes = (text) => Array.from<string[], string>(text.matchAll(/<([\da-f ]*)>/g), ([, hex]) => hex);
  const lettersOf = (font) =>
    hexes(
      stream(linked(font, 'ToUnicode'))
        .match(/\[.*?\]/gs)!
        .join(''),
    ).map((hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex').swap16().toString('utf16le'));

  return [...objects.values()]
    .filter((object) => object.includes('/Type /Page\n'))
    .map((page) => {
      const fonts = {};
      const runs = stream(linked(page, 'Contents')).matchAll(/\/(F\d+) [\d.]+ Tf(.*?)\nET/gs);
      const texts = Array.from(runs, ([, font, shown]) => {
        fonts[font] ??= lettersOf(linked(linked(page, 'Resources'), font));
        return hexes(shown)
          .join('')
          .replace(/..../g, (glyph) => fonts[font][parseInt(glyph, 16)]);
      });
      return texts.join(' ').replace(/\s+/g, ' ');
    });
}
