const separator = ' / ';

/** Moodle writes a path, with a slash inside a name doubled: `$course$/top/Waves/AC//DC`. */
export function categoryFrom(path: string): string | null {
  const names = path
    .trim()
    .replace(/^\$\w+\$(?:\/|$)/, '')
    .replace(/^top(?:\/|$)/, '')
    .split(/(?<!\/)\/(?!\/)/)
    .map((name) => name.replaceAll('//', '/').trim());
  return names.filter(Boolean).join(separator) || null;
}

export function categoryPath(category: string | null): string {
  const names = (category ?? 'Uncategorised').split(separator).map((name) => name.replaceAll('/', '//'));
  return ['$course$', 'top', ...names].join('/').replace(/\s+/g, ' ');
}
