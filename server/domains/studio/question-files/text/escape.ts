// Escapes are kept few, because teachers edit this Markdown and screen readers hear it.
const punctuation = /[\\`$~|[\]]|<(?! )|&(?=#?\w+;)/g;
const emphasis = /(?<=\S )(?:\*+|_+)(?= )|(?<=[\p{L}\d])_+(?=[\p{L}\d])|([*_])/gu;
const blockStart = /^(\s*)(>|#+(?=\s|$)|[-+](?=\s|$)|[-=:](?=[-=:\s]*$))/;
const listNumber = /^(\s*\d+)(?=[.)](?:\s|$))/;
// A bare address becomes a link as it stands, backslashes and all.
const escapedAddress = /(https?|ftp|www)(?=[:.]\S*\\)/gi;

/** Markdown that shows one line of text just as it is. */
export function escapeText(text: string): string {
  return text
    .replace(punctuation, '\\$&')
    .replace(/\\<</g, '\\<\\<')
    .replace(emphasis, (found, sign?: string) => (sign ? `\\${sign}` : found))
    .replace(blockStart, '$1\\$2')
    .replace(listNumber, '$1\\')
    .replace(escapedAddress, '$1\\');
}

export function escapeMarkup(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}

/** A typed answer is shown as Markdown but compared as it stands, so it takes look-alikes that marking folds away. */
export function asTypedAnswer(text: string): string {
  const shown = text.replaceAll('$', '＄').replace(/<(?=[<a-z/!?])/gi, '<\u2060');
  return /\*.*\*/.test(shown) ? shown.replaceAll('*', '＊') : shown;
}

export function fromTypedAnswer(answer: string): string {
  return answer.replaceAll('＄', '$').replaceAll('＊', '*').replaceAll('\u2060', '');
}
