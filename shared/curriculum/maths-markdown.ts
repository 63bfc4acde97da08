type Level = 'block' | 'inline';

/** What `marked` takes as an extension. */
interface Extension {
  name: string;
  level: Level;
  start: (source: string) => number;
  tokenizer: (source: string) => { type: string; raw: string; tex?: string } | undefined;
  renderer: (token: Record<string, unknown>) => string;
}

/** Teaches Markdown the maths between dollar signs. Pages and the editor must agree on where it starts and ends. */
export function mathsExtensions(render: (level: Level, tex: string) => string): Extension[] {
  const maths = (level: Level, pattern: RegExp, opening: string): Extension => ({
    name: `tex-${level}`,
    level,
    start: (source) => source.indexOf(opening),
    tokenizer(source) {
      const [raw, tex] = pattern.exec(source) ?? [];
      return raw === undefined ? undefined : { type: `tex-${level}`, raw, tex };
    },
    renderer: ({ tex }) => render(level, String(tex)),
  });
  return [
    maths('block', /^\$\$([^$]+)\$\$[ \t]*(?:\n+|$)/, '\n$$'),
    // In "$5 and $3" both signs are money.
    maths('inline', /^\$(?!\d[^$]*\s\$\d)((?:\\.|[^\\$\n])+)\$/, '$'),
  ];
}
