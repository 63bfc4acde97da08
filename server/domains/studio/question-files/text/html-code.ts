import { holds, patternFor } from './placeholders.ts';

// Dollars, blanks and gap numbers are looked for even in code, so code that has them is spelt out as HTML.
const mistakable = /[$`|]|<<|\[\[/;

export function inlineCode(code: string): string {
  if (holds(code, 'gap'))
    return code
      .split(patternFor('gap'))
      .map((part) => (holds(part, 'gap') ? part : inlineCode(part)))
      .join('');
  if (code.trim() === '') return code;
  return mistakable.test(code) ? `<code>${speltOut(code)}</code>` : `\`${code}\``;
}

export function blockCode(code: string): string {
  const lines = code.replace(/^\n+/, '').trimEnd();
  if (holds(lines, 'gap')) return lines.split('\n').map(inlineCode).join('  \n');
  return mistakable.test(lines) ? `<pre>${speltOut(lines)}</pre>` : `\`\`\`\n${lines}\n\`\`\``;
}

function speltOut(code: string): string {
  return code.replace(/[\n$&*<>[\\\]_`|~]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
