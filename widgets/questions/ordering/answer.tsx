import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { orderingQuestion } from '#shared/questions/ordering.ts';
import { SortableList } from '../../ui/sortable-list.tsx';
import type { AnswerProps } from '../answer-view.ts';
import { PieceMark } from '../piece-mark.tsx';

export function OrderingAnswer({
  view: { items },
  response,
  onChange,
  isLocked,
  pieces,
}: AnswerProps<typeof orderingQuestion>): ReactNode {
  return (
    <Steps
      items={response?.order ?? items.map((_, index) => index)}
      idOf={(index) => index}
      nameOf={(index) => items[index]?.spoken ?? ''}
      onReorder={isLocked ? undefined : (order) => onChange({ order })}
    >
      {(index, place) => (
        <>
          <div dangerouslySetInnerHTML={{ __html: items[index]?.html ?? '' }} />
          <PieceMark isRight={pieces?.[place]} />
        </>
      )}
    </Steps>
  );
}

const Steps = styled(SortableList<number>)`
  font-size: 17px;
`;
