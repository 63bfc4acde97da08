import busboy from 'busboy';
import type { Request } from 'express';
import { type Refusal, tooLarge, unreadable } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';

interface Multipart {
  form: URLSearchParams;
  files: Record<string, File>;
}

/** Reads a form and the uploads in the named fields. */
export function readMultipart(
  request: Request,
  fileFields: string[],
  largestFile: number,
): Promise<Multipart> {
  return new Promise((resolve, reject) => {
    const result: Multipart = { form: new URLSearchParams(), files: {} };
    const parser = parserFor(request, Math.max(1, fileFields.length), largestFile);
    let formBytes = 0;

    function refuse(refusal: Refusal): void {
      // The rest is drained, or a browser that is still sending would never read the refusal.
      request.unpipe(parser).resume();
      reject(refusal);
    }

    parser.on('field', (name, value) => {
      formBytes += Buffer.byteLength(name + value) + 1;
      if (formBytes > limits.formBytes)
        refuse(tooLarge(`A form can be at most ${inMegabytes(limits.formBytes)}.`));
      else result.form.append(name, value);
    });
    parser.on('file', (name, stream, { filename = '' }) => {
      const chunks: Buffer<ArrayBuffer>[] = [];
      stream.on('data', (chunk: Buffer<ArrayBuffer>) => chunks.push(chunk));
      stream.on('limit', () => refuse(tooLarge(`The file can be at most ${inMegabytes(largestFile)}.`)));
      stream.on('error', () => refuse(incomplete()));
      stream.on('end', () => {
        if (fileFields.includes(name)) result.files[name] = new File(chunks, filename);
      });
    });
    parser.on('error', () => refuse(incomplete()));
    parser.on('close', () => resolve(result));
    request.on('error', () => reject(incomplete()));
    request.pipe(parser);
  });
}

function parserFor(request: Request, files: number, largestFile: number): busboy.Busboy {
  try {
    return busboy({
      headers: request.headers,
      defParamCharset: 'utf8',
      limits: { files, fileSize: largestFile + 1, fieldSize: limits.formBytes },
    });
  } catch {
    throw incomplete();
  }
}

function incomplete(): Refusal {
  return unreadable('The upload did not arrive whole. Try again.');
}
