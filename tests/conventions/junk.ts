/** A spreadsheet would run its start, a browser its middle, and its end is outside Latin-1. */
export const awkward = '=1+1 <img src=x onerror=y> Tūī 🥝';

export const junk = [
  '',
  'a\0b',
  '-1',
  '1e400',
  '99999999999999999999',
  '[{"a":[null]}]',
  '{"__proto__":{"a":1},"text":"\\ud800"}',
  `${awkward}'; --`,
  'x'.repeat(6000),
];
