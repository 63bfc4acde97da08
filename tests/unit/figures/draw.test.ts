import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { drawFigure, pictureOf } from '#shared/figures/draw.ts';
import { figure } from '#shared/figures/figure.ts';
import { labelMarkup, tidied } from '#shared/figures/label-text.ts';
import { toPixels } from '#shared/figures/plane.ts';
import { distance } from '#shared/figures/vectors.ts';
import { seeded } from '#tests/support/seeded.ts';

const axes = { kind: 'graph', alt: 'Axes', x: { from: -5, to: 5 }, y: { from: -5, to: 5 } };
const draw = (written) => drawFigure(figure.parse(written));
const textsOf = (svg) =>
  Array.from(svg.matchAll(/<text[^>]*>(.*?)<\/text>/g), ([, inner]) => inner.replace(/<[^>]+>/g, ''));
const italicsOf = (label) =>
  Array.from(labelMarkup(label).matchAll(/italic">([^<]+)/g), ([, letters]) => letters);

test('the figures in the manual draw, named by their alt', () => {
  const examples = Array.from(
    fs.readFileSync('docs/figures.md', 'utf8').matchAll(/```figure\n([^]*?)```/g),
    ([, yaml]) => parse(yaml),
  );
  expect(examples).toHaveLength(2);
  for (const example of examples) expect(draw(example)).toContain(`role="img" aria-label="${example.alt}"`);
});

test('a coordinate may be typed maths', () => {
  expect(figure.parse({ ...axes, points: [{ at: ['-3/2', 'sqrt(4)'] }] }).points[0].at).toEqual([-1.5, 2]);
});

test.each([
  ['no alt', { ...axes, alt: ' ' }],
  ['a backwards axis', { ...axes, x: { from: 2, to: 1 } }],
  ['a grid too fine to see', { ...axes, x: { from: 0, to: 1000, step: 1 } }],
  ['a letter for a coordinate', { ...axes, points: [{ at: ['a', 1] }] }],
  ['a curve in another letter', { ...axes, curves: [{ y: '2t' }] }],
  ['a misspelt field', { ...axes, point: [] }],
  ['a curve on a diagram', { kind: 'diagram', alt: 'A curve', curves: [{ y: 'x' }] }],
])('a figure with %s is refused', (_, written) => {
  expect(figure.safeParse(written).success).toBe(false);
});

test('axes are numbered without float dust, and in π when asked', () => {
  const svg = draw({
    ...axes,
    x: { from: '-pi', to: 'pi', step: 'pi/2', numbers: 'pi' },
    y: { from: 0, to: 0.4, step: 0.1 },
  });
  expect(textsOf(svg)).toEqual(['0', '−π', '−π/2', 'π/2', 'π', '0.1', '0.2', '0.3', '0.4', 'x', 'y']);
});

test('variables are italic, and units and words upright', () => {
  expect(italicsOf('(2x + 3) m')).toEqual(['x']);
  expect(italicsOf('h cm')).toEqual(['h']);
  expect(italicsOf('Time t (s)')).toEqual(['t']);
  expect(italicsOf('v = 5 m/s')).toEqual(['v']);
  expect(italicsOf('y = mx + c')).toEqual(['y', 'mx', 'c']);
  expect(tidied('x-1 <= -2pi, right-angled spin')).toBe('x−1 ≤ −2π, right-angled spin');
});

test('a superscript is raised, and what follows comes down again', () => {
  expect(labelMarkup('2^10+1')).toBe('2<tspan dy="-6" font-size="72%">10</tspan><tspan dy="6">+</tspan>1');
});

test('text stays text', () => {
  const text = fc
    .array(fc.constantFrom(...'<>"\'&^_()x'.split(''), '<script>', '" onload="'), { minLength: 1 })
    .map((parts) => parts.join(''));
  const isOnlyOurMarkup = (words) => {
    const svg = draw({
      ...axes,
      alt: words,
      x: { ...axes.x, title: words },
      labels: [{ at: [0, 0], text: words }],
    });
    expect(svg.replace(/<\/?(svg|g|path|text|tspan)( (?!on|id=)[\w-]+="[^"<>]*")*>/g, '')).not.toMatch(
      /[<>"]/,
    );
  };
  fc.assert(fc.property(text, isOnlyOurMarkup), seeded(1, 150));
});

const place = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }));

test('a diagram keeps its proportions, and draws even when its corners coincide', () => {
  const isTrue = (at, from, to) => {
    const diagram = figure.parse({
      kind: 'diagram',
      alt: 'A triangle',
      polygons: [{ corners: [at, from, to], names: ['A', 'B', 'C'], sides: [1, null, 'x'] }],
      segments: [{ from, to, arrow: 'both', label: 'd', ticks: 2 }],
      angles: [{ at, from, to, label: 'theta' }],
    });
    const { plane, markup } = pictureOf(diagram);
    const lengthOf = (end) => distance(toPixels(plane, [0, 0]), toPixels(plane, end));
    expect(lengthOf([1, 0])).toBeCloseTo(lengthOf([0, 1]));
    expect(markup).not.toMatch(/NaN|Infinity|undefined/);
  };
  fc.assert(fc.property(place, place, place, isTrue), seeded(2, 300));
});
