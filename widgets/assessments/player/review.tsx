import type { ReactNode } from 'react';
import { counted } from '#shared/kit/text.ts';
import { Sheet } from '../../learning/runs/frame.tsx';
import { useUnreadablePositions } from '../../questions/unreadable.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, Row } from '../../ui/surfaces.tsx';
import { isAnswered, type Working } from './working.ts';

interface ReviewProps {
  working: Working[];
  beforeHandIn?: ReactNode;
  isHandingIn?: boolean;
  onShow: (position: number) => void;
  onHandIn: () => void;
}

export function Review({ working, beforeHandIn, isHandingIn, onShow, onHandIn }: ReviewProps): ReactNode {
  const unreadable = useUnreadablePositions();
  const blank = working.filter((each) => !isAnswered(each)).length;
  const summary =
    blank === 0
      ? 'You have answered every question.'
      : `${counted(blank, 'question has', 'questions have')} no answer.`;
  const doubt = unreadable.length > 0 ? ' We cannot read some of your maths, so check it.' : '';
  return (
    <Sheet label="Review" takesFocus>
      <div className="stack">
        <h2>Check before you hand in</h2>
        <ul className="rows">
          {working.map((each, position) => (
            <Row key={position} title={`Go to question ${position + 1}`} onOpen={() => onShow(position)}>
              <div className="cluster end">
                {each.isFlagged && <Badge tone="info">Flagged</Badge>}
                {unreadable.includes(position) ? (
                  <Badge tone="warning">Not readable</Badge>
                ) : (
                  <Badge tone={isAnswered(each) ? 'success' : 'warning'}>
                    {isAnswered(each) ? 'Answered' : 'No answer'}
                  </Badge>
                )}
              </div>
            </Row>
          ))}
        </ul>
        {beforeHandIn}
        <div className="spread">
          <p>{`${summary}${doubt} You cannot change anything afterwards.`}</p>
          <Button size="lg" isBusy={isHandingIn} onClick={onHandIn}>
            Hand in
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
