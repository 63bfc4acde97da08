import type { ReactNode } from 'react';
import { bindBody } from '../editing/bind.ts';
import type { FormProps } from '../editing/form-props.ts';
import { Guide } from '../editing/guide.tsx';

export function WrittenForm(props: FormProps): ReactNode {
  return <Guide of={bindBody(props).key} />;
}
