import { leaveOut } from '../entry.ts';
import { quoted } from '../text/plain.ts';

const token = /\{[^{}]+\}|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[a-z_]\w*\s*\(|\*\*|\S/gi;
const sameName = ['abs', 'sqrt', 'exp', 'sin', 'cos', 'tan', 'round', 'floor', 'min', 'max'];

const functions = new Map<string, (inputs: string[]) => string>([
  ...sameName.map((name) => [name, (inputs: string[]) => `${name}(${inputs.join(', ')})`] as const),
  ['', ([value]) => `(${value})`],
  ['pi', () => 'pi'],
  ['pow', ([base, power]) => `((${base})^(${power}))`],
  ['log', ([value, base]) => (base ? `(ln(${value})/ln(${base}))` : `ln(${value})`)],
  ['log10', ([value]) => `log(${value})`],
  ['ceil', ([value]) => `ceiling(${value})`],
  ['asin', ([value]) => `arcsin(${value})`],
  ['acos', ([value]) => `arccos(${value})`],
  ['atan', ([value]) => `arctan(${value})`],
  ['deg2rad', ([value]) => `((${value})*pi/180)`],
  ['rad2deg', ([value]) => `((${value})*180/pi)`],
]);

/** Rewrites one of Moodle's formulas, which are PHP with `{wild cards}`, as one of ours. */
export function formulaFrom(written: string, names: Map<string, string>): string {
  const tokens: string[] = written.match(token) ?? [];
  const refuse = (part: string): never =>
    leaveOut(`Its formula uses ${quoted(part)}, which we cannot work out.`);

  function inputsUpToClose(): string[] {
    const inputs = [''];
    for (let next = tokens.shift(); next !== undefined && next !== ')'; next = tokens.shift())
      inputs.push(next === ',' ? '' : `${inputs.pop()}${rewritten(next)}`);
    return inputs;
  }

  function rewritten(part: string): string {
    if (part.startsWith('{')) return `(${names.get(part.slice(1, -1)) ?? refuse(part)})`;
    if (part.endsWith('(')) {
      const name = part.slice(0, -1).trim().toLowerCase();
      return (functions.get(name) ?? refuse(name))(inputsUpToClose());
    }
    if (/^[\d.]/.test(part)) return part.replace(/^(.+)e\+?(.+)$/i, '($1*10^($2))');
    return /^(?:[-+*/]|\*\*)$/.test(part) ? part.replace('**', '^') : refuse(part);
  }

  const [formula = '', ...others] = inputsUpToClose();
  return others.length > 0 || tokens.length > 0
    ? refuse(written)
    : formula.replace(/(?<![a-z])\(([a-z]+)\)/gi, '$1');
}
