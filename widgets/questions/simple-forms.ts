import type { ComponentType } from 'react';
import type { SimpleTypeName } from '#shared/questions/simple-types.ts';
import { ChoiceForm, MultipleChoiceForm } from './choice/form.tsx';
import { DrawingForm } from './drawing/form.tsx';
import type { FormProps } from './editing/form-props.ts';
import { ExpressionForm } from './expression/form.tsx';
import { MatchingForm } from './matching/form.tsx';
import { NumberForm } from './number/form.tsx';
import { OrderingForm } from './ordering/form.tsx';
import { PlotForm } from './plot/form.tsx';
import { QuantityForm } from './quantity/form.tsx';
import { TextForm } from './text/form.tsx';
import { WrittenForm } from './written/form.tsx';

/** The forms that hold no other, and so can be a piece of a question. */
export const simpleForms: Record<SimpleTypeName, ComponentType<FormProps>> = {
  choice: ChoiceForm,
  'multiple-choice': MultipleChoiceForm,
  number: NumberForm,
  quantity: QuantityForm,
  expression: ExpressionForm,
  text: TextForm,
  matching: MatchingForm,
  ordering: OrderingForm,
  plot: PlotForm,
  drawing: DrawingForm,
  written: WrittenForm,
};
