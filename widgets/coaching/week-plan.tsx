import { BookOpen, Check, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { minutesIn } from '#shared/coaching/minutes.ts';
import type { PlanItem, Week } from '#shared/coaching/schemas.ts';
import { mySubjectsUrl } from '#shared/enrolment/urls.ts';
import { counted } from '#shared/kit/text.ts';
import { LinkButton } from '../ui/button.tsx';
import { Badge, Card, EmptyState, Notice, Row } from '../ui/surfaces.tsx';

export function WeekPlan({ week }: { week: Week }): ReactNode {
  const { catchUp, shares, doneEarlier, withoutLessons } = week;
  return (
    <>
      {catchUp && <Notice>{catchUp}</Notice>}
      <WhatNext week={week} />
      {shares.map(({ number, label, reason, items }) => (
        <Card key={number} title={label} action={<Badge>{counted(minutesIn(items), 'minute')}</Badge>}>
          <p>{reason}</p>
          <Items items={items} />
        </Card>
      ))}
      {doneEarlier.length > 0 && (
        <Card title="Done earlier this week">
          <Items items={doneEarlier} />
        </Card>
      )}
      {withoutLessons.length > 0 && (
        <Card title="No lessons here yet">
          <p className="muted">
            These count towards your goal too, but you will need to study them at school.
          </p>
          <ul className="rows">
            {withoutLessons.map(({ number, label, reason }) => (
              <Row key={number} title={label} detail={reason} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function WhatNext({ week: { title, missing, shares, doneEarlier } }: { week: Week }): ReactNode {
  const [next] = shares.flatMap(({ label, items }) =>
    items.filter(({ isDone }) => !isDone).map((item) => ({ label, item })),
  );
  if (missing.length === 0)
    return (
      <EmptyState
        icon={CircleCheck}
        title="You have reached this goal"
        text={`Your results meet ${title}. Change your goal to keep going.`}
      />
    );
  if (next)
    return (
      <section className="next-step">
        <div>
          <p className="eyebrow">{`Next in your plan · about ${counted(next.item.minutes, 'minute')}`}</p>
          <h2>{next.item.title}</h2>
          <p>{`${next.label}. Activities tick themselves off as you finish them.`}</p>
        </div>
        <LinkButton size="lg" href={next.item.url}>
          Start
        </LinkButton>
      </section>
    );
  if (shares.length + doneEarlier.length > 0)
    return (
      <EmptyState
        icon={CircleCheck}
        title="This week is done"
        text="Ka pai! Your next plan starts on Monday."
      />
    );
  return (
    <EmptyState
      icon={BookOpen}
      title="Nothing to plan yet"
      text="None of the lessons in your subjects would bring this goal closer."
    >
      <LinkButton href={mySubjectsUrl}>Choose your subjects</LinkButton>
    </EmptyState>
  );
}

function Items({ items }: { items: PlanItem[] }): ReactNode {
  return (
    <ul className="activity-list">
      {items.map(({ id, title, topic, minutes, url, isDone }) => (
        <li key={id}>
          <a href={url}>
            <span className="tick" data-done={isDone}>
              {isDone && <Check aria-label="Done" />}
            </span>
            <div>
              {title}
              <p className="muted small">{topic}</p>
            </div>
            <small>{`${minutes} min`}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}
