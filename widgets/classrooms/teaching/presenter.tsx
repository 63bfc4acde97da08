import { ArrowLeft, ArrowRight, Dices } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { type Presentation, teachingApi } from '#shared/classrooms/teaching.ts';
import type { ActivityOutline } from '#shared/curriculum/outline.ts';
import { GivenAnswer, RightAnswer } from '../../questions/given-answer.tsx';
import { useCall } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { useFocusOnArrival } from '../../ui/use-focus.ts';
import { useFullScreen } from '../../ui/use-full-screen.ts';

type Slide = Presentation['slides'][number];

/** A presenter's remote sends Page Down and Page Up. */
const directions: Partial<Record<string, number>> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

export function Presenter({
  activity,
  onClose,
}: {
  activity: ActivityOutline;
  onClose: () => void;
}): ReactNode {
  const query = useCall(teachingApi.present, { id: activity.id });
  useFullScreen();
  return (
    <Dialog title={activity.title} shape="full" onClose={onClose}>
      <Loaded query={query} what="the slides">
        {({ slides }) => <Slides slides={slides} onRoll={() => query.refetch()} onFinish={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function Slides({
  slides,
  onRoll,
  onFinish,
}: {
  slides: Slide[];
  onRoll: () => Promise<unknown>;
  onFinish: () => void;
}): ReactNode {
  const [[index, shown], setPlace] = useState<[slide: number, stagesShown: number]>([
    0,
    firstShown(slides[0]),
  ]);
  const slide = slides[index];
  const isSlideOver = shown >= stagesIn(slide);
  const isOver = isSlideOver && index >= slides.length - 1;

  function move(direction: number): void {
    if (direction > 0 ? !isSlideOver : shown > firstShown(slide)) return setPlace([index, shown + direction]);
    const next = slides[index + direction];
    if (next) setPlace([index + direction, direction > 0 ? firstShown(next) : stagesIn(next)]);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const direction = directions[event.key];
    if (!direction) return;
    event.preventDefault();
    move(direction);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      {slide && <Stage key={index} slide={slide} shown={shown} problemHtml={problemFor(slide, slides)} />}
      <div className="spread">
        <p className="muted">{`${slide?.question ? 'Question' : 'Slide'} ${index + 1} of ${slides.length}`}</p>
        <div className="cluster">
          {slide?.question && (
            <Button variant="white" onClick={() => (setPlace([index, 0]), void onRoll())}>
              <Dices aria-hidden />
              New numbers
            </Button>
          )}
          {slide?.question && index < slides.length - 1 && (
            <Button variant="white" onClick={() => setPlace([index + 1, 0])}>
              Skip
            </Button>
          )}
          <Button variant="white" onClick={() => move(-1)}>
            <ArrowLeft aria-hidden />
            Back
          </Button>
          <Button
            ref={useFocusOnArrival<HTMLButtonElement>()}
            onClick={() => (isOver ? onFinish() : move(1))}
          >
            {isOver ? 'Finish' : isSlideOver ? 'Next' : 'Reveal'}
            <ArrowRight aria-hidden />
          </Button>
        </div>
      </div>
    </>
  );
}

function Stage({
  slide,
  shown,
  problemHtml,
}: {
  slide: Slide;
  shown: number;
  problemHtml: string | undefined;
}): ReactNode {
  const { headingHtml, question, steps } = slide;
  const stage = useRef<HTMLElement>(null);
  const isAnswered = shown >= stagesIn(slide);
  const revealed = steps.flatMap((stages, index) =>
    stages.slice(0, Math.max(0, shown - steps.slice(0, index).flat().length)).slice(-1),
  );
  useEffect(() => {
    if (shown > 0)
      stage.current?.querySelector('[aria-live]')?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <Board ref={stage} aria-label="Slide" tabIndex={0} data-question={question ? '' : undefined}>
      {problemHtml && (
        <div className="notice prose" data-tone="neutral" dangerouslySetInnerHTML={{ __html: problemHtml }} />
      )}
      {headingHtml && <h3 dangerouslySetInnerHTML={{ __html: headingHtml }} />}
      {question && (
        <div className="stack">
          <div className="prose" dangerouslySetInnerHTML={{ __html: question.stemHtml }} />
          {!typedTypes.includes(question.type) && (
            <GivenAnswer
              label="Answer"
              question={
                isAnswered
                  ? { ...question, lastResponse: question.key?.rightResponse ?? null }
                  : { ...question, key: null }
              }
            />
          )}
        </div>
      )}
      <div className="stack" aria-live="polite">
        {revealed.map((html, index) => (
          <div key={index} className="prose" dangerouslySetInnerHTML={{ __html: html }} />
        ))}
        {question?.key?.rightAnswerHtml && isAnswered && (
          <Notice tone="success">
            <RightAnswer question={question} />
          </Notice>
        )}
      </div>
    </Board>
  );
}

/** A worked example opens with its problem, which stays in view through the numbered steps. */
function problemFor({ headingHtml }: Slide, [first]: Slide[]): string | undefined {
  if (!/^\d+\. /.test(headingHtml ?? '') || first?.headingHtml !== null) return undefined;
  return first.steps.map((stages) => stages.at(-1)).join('');
}

/** An empty box to type in tells the room nothing. */
const typedTypes = ['text', 'number', 'quantity', 'expression', 'written'];

/** A question has one more stage than its working: the answer. */
function stagesIn(slide: Slide | undefined): number {
  return slide ? slide.steps.flat().length + Number(slide.question !== null) : 0;
}

function firstShown(slide: Slide | undefined): number {
  return slide?.question ? 0 : 1;
}

const Board = styled.section`
  display: grid;
  flex: 1;
  gap: 24px 56px;
  align-content: start;
  width: min(100%, 1100px);
  min-height: 0;
  margin-inline: auto;
  padding: 2vh 4px;
  overflow-y: auto;
  font-size: clamp(18px, 2.1vw, 34px);

  h3 {
    color: var(--purple);
    font-size: 1.3em;
  }

  p {
    max-width: none;
  }

  @media (width >= 1024px) {
    &[data-question] {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      width: 100%;
      font-size: clamp(18px, 1.8vw, 30px);
    }
  }
`;
