import { linkByCode, makeCode } from '#server/domains/parents/index.ts';
import { newStudent } from './people.ts';

export const newParent = () => newStudent({ firstName: 'Moana', role: 'Parent' });

export async function parentOf(...children) {
  const parent = await newParent();
  for (const { id } of children) await linkByCode(parent.id, (await makeCode(id)).code);
  return parent;
}
