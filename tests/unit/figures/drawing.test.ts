import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawingLimits, type Mark, roomLeft } from '#shared/figures/marks.ts';
import { encodeFields } from '#shared/kit/form-codec.ts';
import { limits } from '#shared/kit/limits.ts';
import { drawingQuestion } from '#shared/questions/drawing.ts';
import { applied, begin, extend, type Tool } from '#widgets/questions/drawing/gesture.ts';
import { seeded } from '#tests/support/seeded.ts';

const variant = { prompt: {}, key: { guide: [{ grade: 'Achieved', criteria: 'A line' }] }, seed: 1 };
const isAccepted = (marks) => drawingQuestion.response.safeParse({ marks }).success;
const stroke = (length): Mark => ({
  tool: 'pen',
  colour: 'purple',
  points: Array.from({ length }, () => [-999, -999]),
});
const words = (text): Mark => ({ tool: 'text', colour: 'purple', points: [[-999, -999]], text });

function use(tool: Tool, [start, ...rest], marks: Mark[] = []) {
  const started = begin({ tool, colour: 'red' }, start, marks);
  return applied(
    rest.reduce((gesture, place) => extend(gesture, place, marks), started),
    marks,
  );
}

test('a person marks a drawing, unless it is empty', () => {
  expect(drawingQuestion.mark({ marks: [stroke(1)] }, variant)).toEqual({ verdict: 'unjudged' });
  expect(drawingQuestion.mark({ marks: [] }, variant).verdict).toBe('unreadable');
});

test.each([
  ['an unknown colour', [{ ...stroke(1), colour: 'url(x)' }]],
  ['an extra field', [{ ...stroke(1), href: 'x' }]],
  ['a place off the paper', [{ ...stroke(1), points: [[1e9, 0]] }]],
  ['a line with one end', [{ ...stroke(1), tool: 'line' }]],
  ['a control character', [words('a\0')]],
  ['too many points', [stroke(drawingLimits.points), stroke(1)]],
  ['too many marks', Array.from({ length: drawingLimits.marks + 1 }, () => stroke(1))],
])('a drawing with %s is refused', (_, marks) => {
  expect(isAccepted(marks)).toBe(false);
});

test('the largest drawing is well within the form limit', () => {
  const texts = Array.from({ length: drawingLimits.marks - 1 }, () =>
    words('√'.repeat(drawingLimits.textLength)),
  );
  const marks = [...texts, stroke(drawingLimits.points - texts.length)];
  expect(isAccepted(marks)).toBe(true);
  expect(String(new URLSearchParams(encodeFields({ response: { marks } }))).length).toBeLessThan(
    limits.formBytes / 3,
  );
});

test('the eraser takes what it crosses between two events, and not a shape that it is only inside', () => {
  const box = use('rectangle', [
    [0, 0],
    [100, 100],
  ]);
  expect(
    use(
      'eraser',
      [
        [50, 50],
        [60, 60],
      ],
      box,
    ),
  ).toEqual(box);
  expect(
    use(
      'eraser',
      [
        [50, 50],
        [300, 50],
      ],
      box,
    ),
  ).toEqual([]);
  expect(use('eraser', [[5, 5]], use('pen', [[5, 5]]))).toEqual([]);
});

test('a stroke that fills the drawing is kept as far as it fitted', () => {
  const marks = use(
    'pen',
    [
      [0, 0],
      [9, 0],
      [18, 0],
      [27, 0],
    ],
    [stroke(drawingLimits.points - 3)],
  );
  expect(marks[1].points).toHaveLength(3);
  expect(roomLeft(marks)).toBe(0);
});

test('whatever is drawn, the server accepts it', () => {
  const path = fc.array(fc.tuple(fc.nat(500), fc.nat(500)), { minLength: 1, maxLength: 4 });
  const gestures = fc.array(
    fc.tuple(fc.constantFrom<Tool>('pen', 'line', 'rectangle', 'ellipse', 'eraser'), path),
  );
  const staysValid = (room, uses) =>
    isAccepted(
      uses.reduce((marks, [tool, places]) => use(tool, places, marks), [stroke(drawingLimits.points - room)]),
    );
  fc.assert(fc.property(fc.nat(20), gestures, staysValid), seeded(5, 20));
});
