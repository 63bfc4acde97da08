import type { UnknownAction } from '@reduxjs/toolkit';

/** A slice's state once these actions have happened to it. */
export const after = (slice, ...actions: UnknownAction[]) =>
  actions.reduce((state, action) => slice.reducer(state, action), slice.getInitialState());
