import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { type Chat, tutorApi } from '#shared/tutor/api.ts';
import { call } from '../runtime/api.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Conversation } from './conversation.tsx';
import { HintsAndNotes } from './hints-and-notes.tsx';

export interface HelpProps {
  runId: number;
  question: QuestionState;
  revealHint: (() => Promise<unknown>) | undefined;
}

export function Help(props: HelpProps): ReactNode {
  const place = { id: props.runId, position: props.question.position };
  const [latest, setLatest] = useState<Chat>();
  const query = useQuery({
    queryKey: [tutorApi.chat.path, place, props.question.outcome === 'open'],
    queryFn: () => call(tutorApi.chat, place),
    gcTime: 0,
  });
  return (
    <Loaded query={{ ...query, data: latest ?? query.data }} what="the tutor">
      {(chat) =>
        chat.withoutAi ? (
          <HintsAndNotes {...props} reason={chat.withoutAi} />
        ) : (
          <>
            <Conversation
              place={place}
              chat={chat}
              isOpen={props.question.outcome === 'open'}
              onChange={setLatest}
            />
            {chat.messagesLeft === 0 && (
              <HintsAndNotes
                {...props}
                reason="You have used today’s AI messages, which return at midnight."
              />
            )}
          </>
        )
      }
    </Loaded>
  );
}
