import * as z from 'zod/mini';

const itemSchemas = new WeakMap<z.core.$ZodType, z.core.$ZodType>();

export const streamType = 'application/x-ndjson';

/** The answer of a call that sends its items as they are ready, as one line of JSON each. */
export function streamOf<Item extends z.core.$ZodType>(
  item: Item,
): z.ZodMiniCustom<AsyncIterable<z.output<Item>>> {
  const stream = z.custom<AsyncIterable<z.output<Item>>>();
  itemSchemas.set(stream, item);
  return stream;
}

/** Nothing, unless the output is a stream. */
export function itemSchemaOf(output: z.core.$ZodType): z.core.$ZodType | undefined {
  return itemSchemas.get(output);
}
