import { type ComponentProps, type ComponentType, createElement, type ReactNode } from 'react';
import type { QuestionTypeName, QuestionTypes } from '#shared/questions/registry.ts';
import type { AnswerProps, AnyAnswerView } from './answer-view.ts';
import { GapsAnswer } from './gaps/answer.tsx';
import { PartsAnswer } from './parts/answer.tsx';
import { simpleViews } from './simple-views.ts';
import { TableAnswer } from './table/answer.tsx';

const views: { [Name in QuestionTypeName]: ComponentType<AnswerProps<QuestionTypes[Name]>> } = {
  ...simpleViews,
  gaps: GapsAnswer,
  table: TableAnswer,
  parts: PartsAnswer,
};

/** The view for a type that is only a name from the server. */
export function Answer({ type, ...props }: ComponentProps<AnyAnswerView> & { type: string }): ReactNode {
  if (!Object.hasOwn(views, type)) throw new Error(`There is no view for a ${type} question.`);
  return createElement(views[type as QuestionTypeName] as unknown as AnyAnswerView, props);
}
