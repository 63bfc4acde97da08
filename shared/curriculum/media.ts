import * as z from 'zod/mini';

export const mediaTypes: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  pdf: 'application/pdf',
  mp4: 'video/mp4',
  webm: 'video/webm',
  vtt: 'text/vtt',
};

export const mediaPattern = `[0-9a-f]{32}\\.(?:${Object.keys(mediaTypes).join('|')})`;

export const mediaName = z.string().check(z.regex(new RegExp(`^${mediaPattern}$`), 'Upload the file again.'));

export function isMediaName(name: string): boolean {
  return mediaName.safeParse(name).success;
}

export function mediaTypeOf(name: string): string {
  return mediaTypes[name.slice(name.lastIndexOf('.') + 1)] ?? 'application/octet-stream';
}

export function isImageName(name: string): boolean {
  return isMediaName(name) && mediaTypeOf(name).startsWith('image/');
}

/** Every uploaded file that something names, in its fields or its Markdown. */
export function mediaIn(value: unknown): string[] {
  const names = JSON.stringify(value).matchAll(new RegExp(`["(](${mediaPattern})`, 'g'));
  return [...new Set(Array.from(names, ([, name = '']) => name))];
}

export function mediaUrl(name: string): string {
  return `/media/${name}`;
}

export const videoAdvice =
  'Export or convert it as MP4 with H.264 video and AAC sound. The free program HandBrake does this.';
