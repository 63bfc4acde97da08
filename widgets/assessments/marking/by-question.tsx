import { type ReactNode, useState } from 'react';
import { type AnswerGroup, markingApi } from '#shared/assessments/marking-api.ts';
import { counted } from '#shared/kit/text.ts';
import { useQueryValue } from '../../runtime/use-address.ts';
import { Button } from '../../ui/button.tsx';
import { Prose } from '../../ui/html.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pills } from '../../ui/pills.tsx';
import { Badge, Card } from '../../ui/surfaces.tsx';
import { Schedule } from './answer-marker.tsx';
import { keyFor, SavedMarker } from './saved-marker.tsx';
import { useFirstStop } from './use-first-stop.ts';
import { type MarkingProps, useFreshMarks } from './use-marking.ts';

export function ByQuestion({ onFinish, ...props }: MarkingProps & { onFinish: () => void }): ReactNode {
  const { id, questions } = props.overview;
  const [asked, setAsked] = useQueryValue('question');
  const [firstToMark] = useState(() =>
    Math.max(
      0,
      questions.findIndex(({ toMark }) => toMark > 0),
    ),
  );
  const position = questions[Number(asked) - 1] ? Number(asked) - 1 : firstToMark;
  const isLast = position === questions.length - 1;
  const options = questions.map(({ toMark }, index) => ({
    value: index,
    label: `Q${index + 1}${toMark > 0 ? ` (${toMark} to mark)` : ''}`,
  }));
  return (
    <>
      <Pills
        label="Question"
        options={options}
        value={position}
        onChange={(next) => setAsked(String(next + 1))}
      />
      <Loaded query={useFreshMarks(markingApi.question, { id, position })} what="the answers">
        {(groups) => <Groups key={position} {...props} groups={groups} position={position} />}
      </Loaded>
      <div>
        <Button data-stop onClick={() => (isLast ? onFinish() : setAsked(String(position + 2)))}>
          {isLast ? 'See the results' : 'Next question'}
        </Button>
      </div>
    </>
  );
}

function Groups({
  overview,
  nameOf,
  groups,
  position,
}: MarkingProps & { groups: AnswerGroup[]; position: number }): ReactNode {
  const answered = groups.filter(({ answer }) => answer.question.lastResponse || answer.files.length > 0);
  const { question } = (answered[0] ?? groups[0])?.answer ?? {};
  const isShared = answered.every(({ answer }) => answer.question.stemHtml === question?.stemHtml);
  useFirstStop();
  if (!question) return <p className="muted">No script has been handed in online.</p>;
  return (
    <>
      {isShared && (
        <Card title={`Question ${position + 1}`}>
          <Prose html={question.stemHtml} />
          <Schedule question={question} />
        </Card>
      )}
      {groups.map(({ answer, scripts }) => {
        const names = scripts.map(({ responseId }) => nameOf(responseId));
        const title = names.length === 1 ? names.join() : `${names[0]} and ${names.length - 1} more`;
        return (
          <Card
            key={keyFor(answer)}
            title={title}
            action={
              names.length > 1 && (
                <Badge tone="info">{`${counted(names.length, 'identical answer')}, marked once`}</Badge>
              )
            }
          >
            {names.length > 1 && <p className="muted small">{names.join(', ')}</p>}
            <SavedMarker
              overview={overview}
              answer={answer}
              scripts={scripts}
              name={title}
              hidesQuestion={isShared}
            />
          </Card>
        );
      })}
    </>
  );
}
