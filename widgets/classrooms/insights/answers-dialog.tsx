import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { levelTones } from '#shared/classrooms/insight-rules.ts';
import { type Insights, insightsApi } from '#shared/classrooms/insights-api.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { PastAnswer } from '#shared/learning/past-answer.ts';
import { GivenAnswer, RightAnswer } from '../../questions/given-answer.tsx';
import { useCall } from '../../runtime/queries.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Badge, Notice } from '../../ui/surfaces.tsx';
import { useClassroom } from '../use-classroom.ts';

interface AnswersDialogProps {
  insights: Insights;
  studentId: number;
  skillId: number;
  onClose: () => void;
}

export function AnswersDialog({
  insights: { students, skills, levelNames },
  studentId,
  skillId,
  onClose,
}: AnswersDialogProps): ReactNode {
  const query = useCall(insightsApi.answers, { id: useClassroom().Id, studentId, skillId });
  const student = students.find(({ id }) => id === studentId);
  const index = skills.findIndex(({ id }) => id === skillId);
  if (!student || index < 0) return null;
  const level = Number(student.levels[index]);
  return (
    <Dialog title={`${student.name}: ${skills[index]?.title}`} shape="wide" onClose={onClose}>
      <Loaded query={query} what="the answers">
        {(answers) => (
          <>
            <div className="cluster">
              <Badge tone={levelTones[level]}>{levelNames[level] ?? 'Not started'}</Badge>
              <p className="muted small">
                {answers.length === 0
                  ? 'No answers in this skill yet.'
                  : `Their latest ${counted(answers.length, 'answer')}, newest first.`}
              </p>
            </div>
            {answers.map((answer, position) => (
              <Answer key={position} {...answer} />
            ))}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Answer({
  question,
  answeredAt,
  gradeName,
  hintsUsed,
  misconception,
  secondTry,
}: PastAnswer): ReactNode {
  const isWrong = question.outcome === 'wrong';
  return (
    <Entry className="stack">
      <div className="spread">
        <Verdict question={question} />
        <p className="muted small">
          {[
            `A question at ${gradeName}`,
            hintsUsed > 0 && counted(hintsUsed, 'hint'),
            formatDeadline(answeredAt),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <div className="prose" dangerouslySetInnerHTML={{ __html: question.stemHtml }} />
      {question.lastResponse && <GivenAnswer question={question} />}
      {misconception && (
        <Notice tone="warning">
          <strong>{misconception}</strong>
        </Notice>
      )}
      {isWrong && <RightAnswer question={question} />}
      {secondTry?.isCorrect && <p className="muted small">Right on the second try.</p>}
      {secondTry?.response && !secondTry.isCorrect && (
        <>
          <p className="muted small">The second try was also wrong:</p>
          <GivenAnswer question={{ ...question, lastResponse: secondTry.response, pieces: null }} />
        </>
      )}
    </Entry>
  );
}

function Verdict({
  question: { outcome, lastResponse, selfGrade },
}: Pick<PastAnswer, 'question'>): ReactNode {
  if (outcome === 'right') return <Badge tone="success">Right</Badge>;
  if (outcome === 'wrong') return <Badge tone="error">{lastResponse ? 'Wrong' : 'Did not know'}</Badge>;
  return <Badge tone="info">{selfGrade ? `Marked themselves ${selfGrade}` : 'Not marked'}</Badge>;
}

const Entry = styled.article`
  gap: 12px;
  padding-top: 16px;
  border-top: 1px solid var(--divider);
`;
