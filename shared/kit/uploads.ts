export const imageTypes = ['image/jpeg', 'image/png', 'image/webp'];

export const documentTypes = ['application/pdf', ...imageTypes];

/** Why a file of this media type is not taken, and what to do about it. Null if it is taken. */
export function typeProblem(type: string | undefined, accepted: string[]): string | null {
  if (type !== undefined && accepted.includes(type)) return null;
  if (type?.startsWith('image/hei')) {
    return 'This is a HEIC photo, which we cannot read. Take a screenshot of it, or save it as a JPEG, and add that.';
  }
  return accepted.includes('application/pdf')
    ? 'This is not a PDF, or a JPEG, PNG or WebP image. Save or print it as a PDF, or take a screenshot, and add that.'
    : 'This is not a JPEG, PNG or WebP image. Take a photo or a screenshot, and add that.';
}

export function formatBytes(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} kB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}
