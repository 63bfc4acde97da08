import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { counted } from '#shared/kit/text.ts';
import { type Chat, chatKeptDays, longestMessage, tutorApi } from '#shared/tutor/api.ts';
import { failureMessage } from '../runtime/api.ts';
import { useDraft } from '../runtime/drafts.ts';
import { useSingleMutation } from '../runtime/queries.ts';
import { listen } from '../runtime/streams.ts';
import { Button } from '../ui/button.tsx';
import { Prose } from '../ui/html.tsx';
import { Loading } from '../ui/loader.tsx';
import { Badge, Notice } from '../ui/surfaces.tsx';
import { useFocusOnArrival } from '../ui/use-focus.ts';
import { Support } from './support.tsx';

interface ConversationProps {
  place: { id: number; position: number };
  chat: Chat;
  isOpen: boolean;
  onChange: (chat: Chat) => void;
}

export function Conversation({ place, chat, isOpen, onChange }: ConversationProps): ReactNode {
  const [typed, setTyped] = useDraft(`tutor:${place.id}:${place.position}`, '');
  const [replyHtml, setReplyHtml] = useState<string>();
  const log = useRef<HTMLDivElement>(null);
  const box = useFocusOnArrival<HTMLInputElement>();
  const asking = useSingleMutation({
    async mutationFn(message: string) {
      setTyped('');
      for await (const line of listen(tutorApi.ask, { ...place, message })) {
        setReplyHtml(line.replyHtml);
        if (!line.chat) continue;
        // It was given back, so the model did not answer it.
        if (line.chat.messagesLeft === chat.messagesLeft && line.chat.messages.at(-1)?.author === 'note')
          setTyped(message);
        return onChange(line.chat);
      }
      throw new Error('The reply stopped early.');
    },
    onError: (_, message) => setTyped(message),
    onSettled: () => setReplyHtml(undefined),
  });
  useEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  });

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim() && !asking.isPending) asking.mutate(typed);
  }

  return (
    <>
      <p className="muted small">
        <Badge tone="info">AI</Badge> It guides you a step at a time, and can be wrong.
        {isOpen && ' Asking counts as a hint.'}
      </p>
      <details className="disclosure small">
        <summary>Who can read this chat?</summary>
        {`Only you can open it here, and it is deleted after ${chatKeptDays} days. Your teachers see that you had help, and not what you wrote. `}
        What you type goes to the service that runs the AI, without your name or email. The people who run
        this site could read it in the database. Nobody is watching it as you type.
      </details>
      <Log
        ref={log}
        role="log"
        aria-label="Chat"
        aria-busy={asking.isPending}
        tabIndex={0}
        hidden={chat.messages.length === 0 && !asking.isPending}
      >
        {chat.messages.map((message) => (
          <Message key={message.id} {...message} />
        ))}
        {asking.isPending && <Message author="student" text={asking.variables} />}
        {asking.isPending &&
          (replyHtml ? <Message author="model" text={replyHtml} /> : <Loading>Thinking</Loading>)}
      </Log>
      {asking.isError && (
        <Notice tone="error">
          {failureMessage(asking.error, 'We could not reach the tutor. Try again.')}
        </Notice>
      )}
      {chat.messagesLeft === 0 && (
        <details className="disclosure small">
          <summary>Need to talk to someone?</summary>
          <Support />
        </details>
      )}
      {chat.messagesLeft > 0 && (
        <form className="stack tight" onSubmit={ask}>
          <Ask>
            <input
              ref={box}
              className="control"
              aria-label="Your message"
              placeholder="Where are you stuck?"
              autoComplete="off"
              maxLength={longestMessage}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button type="submit" isBusy={asking.isPending}>
              Ask
            </Button>
          </Ask>
          <p className="muted small">{`${counted(chat.messagesLeft, 'message')} left today`}</p>
        </form>
      )}
    </>
  );
}

function Message({ author, text }: Omit<Chat['messages'][number], 'id'>): ReactNode {
  if (author === 'support') return <Support />;
  return (
    <Bubble data-author={author} data-tone={author === 'note' ? 'warning' : undefined}>
      <span className="visually-hidden">
        {{ student: 'You', model: 'AI tutor', note: 'Fernpath' }[author]}:{' '}
      </span>
      {author === 'student' ? text : <Prose html={text} />}
    </Bubble>
  );
}

export const Ask = styled.div`
  display: flex;
  gap: 8px;
`;

const Log = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  max-height: max(200px, 100vh - 410px);
  overflow-y: auto;
`;

const Bubble = styled.div`
  max-width: 90%;
  padding: 8px 12px;
  border-radius: var(--radius-control);
  justify-self: start;
  overflow-wrap: anywhere;

  &,
  .prose {
    font-size: 15px;
  }

  &[data-author='model'] {
    background: var(--track);
  }

  &[data-author='student'] {
    justify-self: end;
    background: var(--purple);
    color: var(--card);
  }
`;
