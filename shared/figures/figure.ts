import * as z from 'zod/mini';
import { readFunction, readValue } from './read.ts';

const mostSteps = 60;
const largestValue = 1e12;

const text = z.pipe(z.union([z.string(), z.number()]), z.transform(String));

/** A template's blank arrives as typed maths, such as "-3/2". */
const value = z.pipe(
  z.pipe(
    z.union([z.number(), z.string()]),
    z.transform((given) => (typeof given === 'number' ? given : readValue(given))),
  ),
  z.number('This is not a number.').check(z.gte(-largestValue), z.lte(largestValue)),
);

export const positiveValue = value.check(
  z.refine((given) => given >= 1 / largestValue, 'This must be more than 0.'),
);

export const position = z.tuple([value, value]);

const interval = z
  .tuple([value, value])
  .check(z.refine(([from, to]) => from < to, 'Put the lower end first.'));

const axis = z
  .strictObject({
    from: value,
    to: value,
    step: z.optional(positiveValue),
    title: z.optional(text),
    numbers: z.optional(z.enum(['plain', 'degrees', 'pi', 'none'])),
  })
  .check(
    z.refine(
      ({ from, to }) => to - from >= 1 / largestValue,
      'An axis runs from a lower number to a higher one.',
    ),
    z.refine(
      ({ from, to, step }) => !step || (to - from) / step <= mostSteps,
      `An axis can have at most ${mostSteps} steps.`,
    ),
  );

const colour = z.optional(z.enum(['black', 'purple', 'green', 'blue', 'red', 'grey']));

const side = z.optional(
  z.enum(['above', 'below', 'left', 'right', 'above-left', 'above-right', 'below-left', 'below-right']),
);

const flag = z.optional(z.boolean());
const label = z.optional(text);
const line = { colour, dashed: flag };

function list<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> {
  return z._default(z.array(item).check(z.maxLength(100)), []);
}

const curve = z.strictObject({
  y: text.check(
    z.refine((given) => typeof readFunction(given) === 'function', 'This is not a function of x.'),
  ),
  domain: z.optional(interval),
  shade: z.optional(interval),
  label,
  ...line,
});

const point = z.strictObject({ at: position, label, side, open: flag, colour });

const segment = z.strictObject({
  from: position,
  to: position,
  label,
  side,
  arrow: z.optional(z.enum(['end', 'both'])),
  ticks: z.optional(z.int().check(z.gte(1), z.lte(3))),
  ...line,
});

const polygon = z.strictObject({
  corners: z.array(position).check(z.minLength(3), z.maxLength(100)),
  names: list(z.nullable(text)),
  sides: list(z.nullable(text)),
  label,
  shade: z.optional(z.union([z.boolean(), z.literal('white')])),
  ...line,
});

const circle = z.strictObject({
  centre: position,
  radius: positiveValue,
  arc: z.optional(interval),
  shade: polygon.shape.shade,
  ...line,
});

const angle = z.strictObject({
  at: position,
  from: position,
  to: position,
  label,
  right: flag,
  reflex: flag,
  colour,
});

const caption = z.strictObject({ at: position, text, side, colour });

const shapes = {
  polygons: list(polygon),
  circles: list(circle),
  segments: list(segment),
  angles: list(angle),
  points: list(point),
  labels: list(caption),
};

const alt = z.string().check(z.trim(), z.minLength(1));

export const graph = z.strictObject({
  kind: z.literal('graph'),
  alt,
  grid: flag,
  x: axis,
  y: axis,
  curves: list(curve),
  ...shapes,
});

const diagram = z.strictObject({ kind: z.literal('diagram'), alt, ...shapes });

export const figure = z.discriminatedUnion('kind', [graph, diagram]);

export type Figure = z.output<typeof figure>;
export type Graph = z.output<typeof graph>;
export type Shapes = Pick<Figure, keyof typeof shapes>;
export type Axis = z.output<typeof axis>;
export type Curve = z.output<typeof curve>;
export type Colour = NonNullable<z.output<typeof colour>>;
export type Side = NonNullable<z.output<typeof side>>;
