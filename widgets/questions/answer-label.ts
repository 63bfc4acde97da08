import { createContext } from 'react';

/** What a view calls the answer that it holds, which is not always the reader's own. */
export const AnswerLabel = createContext('Your answer');
