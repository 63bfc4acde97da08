import { AsyncLocalStorage } from 'node:async_hooks';
import { openMedia } from '#server/domains/curriculum/index.ts';
import { readRange } from '#server/platform/byte-source.ts';
import { type Graphic, imageGraphic } from '#server/platform/pdf/index.ts';
import { isImageName, mediaIn } from '#shared/curriculum/media.ts';

const loaded = new AsyncLocalStorage<Map<string, Graphic | undefined>>();

/** Laying out is synchronous, so the pictures that some questions name are fetched before it starts. */
export async function withPictures<Result>(
  questions: { variant: unknown }[],
  layOut: () => Promise<Result>,
): Promise<Result> {
  const pictures = new Map<string, Graphic | undefined>();
  for (const name of mediaIn(questions.map(({ variant }) => variant)).filter(isImageName))
    pictures.set(
      name,
      await openMedia(name)
        .then(readRange)
        .then(imageGraphic, () => undefined),
    );
  return loaded.run(pictures, layOut);
}

export function pictureNamed(name: string): Graphic | undefined {
  return loaded.getStore()?.get(name);
}
