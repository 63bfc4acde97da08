import { Flag } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import type { AskedQuestion } from '#shared/assessments/sit-api.ts';
import { below as narrowerThan } from '#shared/kit/theme.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { Sheet } from '../../learning/runs/frame.tsx';
import { QuestionPicker } from '../../learning/tests/question-picker.tsx';
import { Tools } from '../../learning/tools/tools.tsx';
import { fetchTypesetter } from '../../questions/maths/typeset.tsx';
import { QuestionBody } from '../../questions/question-body.tsx';
import { QuestionPosition } from '../../questions/unreadable.ts';
import { useDraft } from '../../runtime/drafts.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { Review } from './review.tsx';
import { isAnswered, type Working } from './working.ts';

interface PlayerProps {
  title: string;
  instructions?: string;
  questions: AskedQuestion[];
  working: Working[];
  /** The clock and the saved state. */
  status: ReactNode;
  /** Stays in view with the clock. */
  message?: string | null;
  /** Where to remember which question is open, for a reload. */
  draft?: string;
  notices?: ReactNode;
  /** Takes the place of the questions, which keep their state beneath it. */
  cover?: ReactNode;
  below?: (position: number) => ReactNode;
  beforeHandIn?: ReactNode;
  isHandingIn?: boolean;
  onAnswer: (position: number, answer: Fields | null) => void;
  onFlag: (position: number, isFlagged: boolean) => void;
  onHandIn: () => void;
}

const unmarked = { outcome: 'open', lastResponse: null, pieces: null, key: null } as const;

/** Every question is mounted from the start, so that none needs code that could not be fetched offline. */
export function Player(props: PlayerProps): ReactNode {
  const {
    title,
    instructions,
    questions,
    working,
    status,
    message,
    draft,
    notices,
    cover,
    below,
    isHandingIn,
    onAnswer,
    onFlag,
  } = props;
  useEffect(fetchTypesetter, []);
  const [current, setCurrent] = useDraft(draft, 0);
  const [hasMoved, setMoved] = useState(false);
  const show = (position: number): void => (setCurrent(position), setMoved(true));

  function goOn(event: SubmitEvent): void {
    event.preventDefault();
    show(current + 1);
  }

  return (
    <BesideTools className="stack">
      <Heading>
        <h1>{title}</h1>
        <div className="cluster">{status}</div>
        <output className="announcements">
          {message && (
            <Notice>
              <strong>From your teacher:</strong> {message}
            </Notice>
          )}
        </output>
      </Heading>
      {notices}
      {cover}
      <Layout className="with-aside" hidden={Boolean(cover)}>
        <div className="stack">
          {questions.map((question, position) => {
            const { answer = null, isFlagged = false, edition } = working[position] ?? {};
            const [label, isShown] = [
              `Question ${position + 1} of ${questions.length}`,
              position === current,
            ];
            return (
              <div key={position} hidden={!isShown}>
                <Sheet label={label} takesFocus={isShown && hasMoved}>
                  <form className="stack" onSubmit={goOn} inert={isHandingIn}>
                    <div className="spread">
                      <h2>
                        {label} {question.worth && <span className="muted small">({question.worth})</span>}
                      </h2>
                      <Button
                        variant={isFlagged ? 'primary' : 'white'}
                        size="sm"
                        aria-pressed={isFlagged}
                        onClick={() => onFlag(position, !isFlagged)}
                      >
                        <Flag aria-hidden fill={isFlagged ? 'currentColor' : 'none'} />
                        Flag for later
                      </Button>
                    </div>
                    <QuestionPosition value={position}>
                      <QuestionBody
                        key={edition}
                        question={{ ...question, ...unmarked }}
                        response={answer}
                        onChange={(next) => onAnswer(position, next)}
                      />
                    </QuestionPosition>
                    {below?.(position)}
                    <div className="spread">
                      <Button variant="white" disabled={position === 0} onClick={() => show(position - 1)}>
                        Back
                      </Button>
                      <Button type="submit">
                        {position === questions.length - 1 ? 'Review' : 'Next question'}
                      </Button>
                    </div>
                  </form>
                </Sheet>
              </div>
            );
          })}
          {current === questions.length && <Review {...props} onShow={show} />}
          <Tools />
        </div>
        <div className="card stack">
          <p className="muted small">{`${working.filter(isAnswered).length} of ${questions.length} answered`}</p>
          <QuestionPicker
            states={working.map((each) => (isAnswered(each) ? 'answered' : 'blank'))}
            flags={working.map(({ isFlagged }) => isFlagged)}
            current={current}
            onPick={show}
          />
          <Button variant="white" onClick={() => show(questions.length)}>
            Review and hand in
          </Button>
          {instructions && <p className="muted small plain-text">{instructions}</p>}
        </div>
      </Layout>
    </BesideTools>
  );
}

/** Keeps the clock in view, at a height that does not change with the saved state. */
const Heading = styled.div`
  position: sticky;
  top: 0;
  z-index: calc(var(--z-index-sticky) - 1);
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 4px 16px;
  align-items: center;
  margin-block: -8px;
  padding-block: 8px;
  background: var(--page);

  ${narrowerThan('dashboardBreakpoint')} {
    grid-template-columns: minmax(0, 1fr);

    h1 {
      font-size: 20px;
    }
  }

  output {
    grid-column: 1 / -1;
  }

  html:has(&) {
    scroll-padding-top: 88px;
  }

  html:has(& .notice) {
    scroll-padding-top: 170px;
  }
`;

const Layout = styled.div`
  --aside: 300px;
`;

/** On a wide screen an open tool floats where the clock and the question numbers would be. */
const BesideTools = styled.div`
  @media screen and (width >= 1280px) {
    &:has(.tool-panel:not([hidden])) {
      margin-right: max(0px, 1008px - 50vw);

      ${Layout} {
        grid-template-columns: minmax(0, 1fr);
      }
    }
  }
`;
