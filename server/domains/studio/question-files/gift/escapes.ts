const controls = '\\:#={}~\n';
const firstMask = 0xfde0;
// Teachers rarely escape the braces of their TeX, though Moodle needs them to.
const bareMaths = /\\\((?:(?!\\\()[^~#\n]){1,500}?\\\)/g;

/** Hides each escaped character, so that those left are the syntax. */
export function masked(text: string): string {
  return text
    .replace(/\\([\\:#={}~n])/g, (_, sign: string) => maskOf(sign === 'n' ? '\n' : sign))
    .replace(bareMaths, (maths) => maths.replace(/[:={}]/g, maskOf).replaceAll(maskOf('\n'), '\\n'));
}

export function unmasked(text: string): string {
  return text.replace(/[\uFDE0-\uFDE7]/g, (mask) => controls.charAt(mask.charCodeAt(0) - firstMask));
}

export function escapeGift(text: string): string {
  return text.replace(/[\\:#={}~]/g, '\\$&').replaceAll('\n', '\\n');
}

function maskOf(sign: string): string {
  return String.fromCharCode(firstMask + controls.indexOf(sign));
}
