import sharp from 'sharp';

export async function picture(name = 'working.png', { format = 'png', width = 40, height = 30 } = {}) {
  const image = sharp({ create: { width, height, channels: 3, background: '#5B2BA8' } });
  return fileOf(await image.toFormat(format as 'png').toBuffer(), name);
}

export function pdf(name = 'essay.pdf', filling = name) {
  return new File([`%PDF-1.4\n% ${filling}\n%%EOF\n`], name);
}

export function fileOf(content, name) {
  return new File([new Uint8Array(content)], name);
}
