import { invalid, type Refusal } from '#shared/kit/errors.ts';
import { safeFileName } from '#shared/kit/files.ts';
import { typeProblem } from '#shared/kit/uploads.ts';

export interface Upload {
  /** Ends as its content says, whatever it was called. */
  name: string;
  contentType: string;
  content: Buffer;
}

interface UploadRules {
  accepted: string[];
  /** In pixels. A larger image is scaled down. */
  longestSide: number;
  /** Otherwise a PNG stays one, which keeps a screenshot's text sharp. */
  isAlwaysJpeg?: boolean;
}

const mostPixels = 120_000_000;

/** Judges a file by its content. An image is drawn afresh: upright, bounded and without its metadata. */
export async function readUpload(file: File, rules: UploadRules): Promise<Upload> {
  if (file.size === 0) throw invalid({ file: 'This file is empty. Save it again, and add that.' });
  const content = Buffer.from(await file.arrayBuffer());
  const type = await typeOf(content);
  const problem = typeProblem(type, rules.accepted);
  if (problem) throw invalid({ file: problem });

  const stem = safeFileName(file.name.replace(/\.[a-z]\w{1,4}$/i, ''));
  if (type === 'application/pdf') {
    if (!content.includes('%%EOF')) throw damaged();
    return { name: `${stem}.pdf`, contentType: type, content };
  }
  const format = type === 'image/png' && !rules.isAlwaysJpeg ? 'png' : 'jpg';
  return {
    name: `${stem}.${format}`,
    contentType: format === 'png' ? 'image/png' : 'image/jpeg',
    content: await redraw(content, format, rules.longestSide),
  };
}

async function typeOf(content: Buffer): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(content).catch(() => undefined);
  return found?.mime === 'image/apng' ? 'image/png' : found?.mime;
}

async function redraw(content: Buffer, format: 'png' | 'jpg', longestSide: number): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // Some phones write photos that are whole, but draw a warning.
  const image = sharp(content, { failOn: 'error', limitInputPixels: mostPixels })
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .timeout({ seconds: 30 });
  try {
    return await (format === 'png' ? image.png() : image.flatten({ background: 'white' }).jpeg()).toBuffer();
  } catch (error) {
    if (!String(error).includes('pixel limit')) throw damaged();
    throw invalid({ file: `An image can be at most ${mostPixels / 1e6} megapixels. Add a smaller copy.` });
  }
}

function damaged(): Refusal {
  return invalid({
    file: 'This file is damaged or unfinished. Save it or take the photo again, and add that.',
  });
}
