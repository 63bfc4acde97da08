import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { AnswerGroup, AnswerToMark } from '#shared/assessments/marking-schemas.ts';
import { counted } from '#shared/kit/text.ts';
import { below } from '#shared/kit/theme.ts';
import { useQueryValue, useSettledAddress } from '../../runtime/use-address.ts';
import { Prose } from '../../ui/html.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pills } from '../../ui/pills.tsx';
import { Badge, Card } from '../../ui/surfaces.tsx';
import { Schedule } from './answer-marker.tsx';
import { NothingToMark } from './nothing-to-mark.tsx';
import { keyFor, SavedMarker } from './saved-marker.tsx';
import { Keys } from './shortcuts.tsx';
import { Stepper } from './stepper.tsx';
import { useFirstStop } from './stops.ts';
import { type MarkingProps, useBank, useFreshMarks } from './use-marking.ts';

export function ByQuestion({ onFinish, ...props }: MarkingProps & { onFinish: () => void }): ReactNode {
  const { id, questions, handedIn, marking } = props.overview;
  const [asked, setAsked] = useQueryValue('question');
  const [firstToMark] = useState(() =>
    Math.max(
      0,
      questions.findIndex(({ toMark }) => toMark > 0),
    ),
  );
  const position = questions[Number(asked) - 1] ? Number(asked) - 1 : firstToMark;
  useSettledAddress('question', String(position + 1));
  const show = (next: number): void => setAsked(String(next + 1));
  const options = questions.map(({ toMark }, index) => ({
    value: index,
    label: `Q${index + 1}${toMark > 0 ? ` (${toMark} to mark)` : ''}`,
  }));
  const marked = handedIn - (questions[position]?.toMark ?? 0);
  const progress = marking !== 'holistic' && handedIn > 0 && (
    <>
      <span className="muted small">{`${marked} of ${handedIn} marked`}</span>
      <span className="completion">
        <progress value={marked} max={handedIn} aria-label="Answers marked" />
      </span>
    </>
  );
  return (
    <Stepper
      noun="question"
      index={position}
      count={questions.length}
      picker={<Pills label="Question" options={options} value={position} onChange={show} />}
      status={progress}
      onGo={show}
      onFinish={onFinish}
    >
      <Loaded query={useFreshMarks(markingApi.question, { id, position })} what="the answers">
        {(groups) => <Groups key={position} {...props} groups={groups} position={position} />}
      </Loaded>
    </Stepper>
  );
}

function Groups({
  overview,
  nameOf,
  inOrder,
  groups,
  position,
}: MarkingProps & { groups: AnswerGroup[]; position: number }): ReactNode {
  const answered = groups.filter(({ answer }) => answer.question.lastResponse || answer.files.length > 0);
  const { question } = (answered[0] ?? groups[0])?.answer ?? {};
  const isShared = answered.every(({ answer }) => answer.question.stemHtml === question?.stemHtml);
  const isAutomatic = ({ answer }: AnswerGroup): number => Number(answer.automaticMark !== null);
  useFirstStop();
  if (!question) return <NothingToMark />;
  const cards = groups
    .map((group) => ({ ...group, shown: group.scripts.toSorted(inOrder) }))
    .sort(
      (one, other) =>
        isAutomatic(one) - isAutomatic(other) ||
        inOrder(one.shown[0] ?? one.answer, other.shown[0] ?? other.answer),
    )
    .map(({ answer, scripts, shown }) => {
      const names = shown.map(({ responseId }) => nameOf(responseId));
      const title = names.length <= 2 ? names.join(' and ') : `${names[0]} and ${names.length - 1} more`;
      const alike = <Badge tone="info">{`${counted(names.length, 'identical answer')}, marked once`}</Badge>;
      return (
        <Card key={`${keyFor(answer)} ${scripts.length}`} title={title} action={names.length > 1 && alike}>
          {names.length > 2 && <p className="muted small">{names.join(', ')}</p>}
          <SavedMarker
            overview={overview}
            answer={answer}
            scripts={scripts}
            name={title}
            hidesQuestion={isShared}
          />
        </Card>
      );
    });
  if (!isShared) return cards;
  return (
    <Desk>
      <Reference question={question} position={position} canEdit={overview.canEdit} />
      <div className="stack">{cards}</div>
    </Desk>
  );
}

/** What the marker keeps an eye on while the answers scroll past. */
function Reference({
  question,
  position,
  canEdit,
}: Pick<AnswerToMark, 'question' | 'position'> & { canEdit: boolean }): ReactNode {
  const banked = useBank().comments.slice(0, 9);
  return (
    <Beside className="card stack" tabIndex={0} aria-label={`Question ${position + 1}`}>
      <h2>{`Question ${position + 1}`}</h2>
      <Prose html={question.stemHtml} />
      <Schedule question={question} />
      {canEdit && banked.length > 0 && (
        <div className="small">
          {banked.map(({ type, text }, index) => (
            <p key={type + text} className="muted">
              <Keys>{`Alt+${index + 1}`}</Keys> {text}
            </p>
          ))}
        </div>
      )}
    </Beside>
  );
}

const Desk = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  gap: 16px;
  align-items: start;

  ${below('dashboardBreakpoint')} {
    grid-template-columns: minmax(0, 1fr);

    && > section {
      position: static;
      max-height: none;
    }
  }
`;

const Beside = styled.section`
  position: sticky;
  top: var(--under-bar);
  max-height: calc(100dvh - var(--under-bar) - 16px);
  overflow-y: auto;

  .prose {
    font-size: 15px;
  }

  .small > p + p {
    margin-top: 6px;
  }
`;
