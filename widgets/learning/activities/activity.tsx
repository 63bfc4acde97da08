import type { ReactNode } from 'react';
import type { PlayableActivity } from '#shared/learning/api.ts';
import { Flashcards } from './flashcards.tsx';
import { LinkedPage } from './linked-page.tsx';
import { Notes } from './notes.tsx';
import { type NextLink, Onward } from './onward.tsx';

interface ActivityProps {
  activity: PlayableActivity;
  notesHtml: string;
  next: NextLink;
  /** Plays its run, if it has one. */
  children: ReactNode;
}

export function Activity({ activity, notesHtml, next, children }: ActivityProps): ReactNode {
  if (activity.type === 'resource') return <Notes activityId={activity.id} html={notesHtml} next={next} />;
  if (activity.link) return <LinkedPage activity={activity} link={activity.link} next={next} />;
  const introduction = activity.html && (
    <div className="prose muted" dangerouslySetInnerHTML={{ __html: activity.html }} />
  );
  // The video itself is above this.
  if (activity.type === 'video')
    return (
      <>
        {introduction}
        <Onward activityId={activity.id} next={next} action="Mark as watched and continue" />
      </>
    );
  return (
    <>
      <h1 className="visually-hidden">{activity.title}</h1>
      {introduction}
      {activity.run ? children : <Flashcards activity={activity} next={next} />}
    </>
  );
}
