import { createAsyncThunk, createSlice, isAnyOf } from '@reduxjs/toolkit';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import type { RequestedStudent } from '#shared/classrooms/schemas.ts';
import { call, failureMessage } from '../runtime/api.ts';
import { refresh } from '../runtime/queries.ts';
import { remoteData } from '../runtime/remote.ts';
import { toast } from '../ui/toasts.tsx';
import { fetchClassInfo } from './classroom-slice.ts';
import { seats } from './seats-slice.ts';
import { students } from './students-slice.ts';

interface Request {
  id: number;
  studentId: number;
}

export const requests = remoteData<RequestedStudent[], number>({
  name: 'requests',
  empty: [],
  load: (id) => call(classroomsApi.requests, { id }),
  failure: 'Something bad happened while getting student requests',
});

export const acceptRequest = createAsyncThunk('requests/accept', async (request: Request, { dispatch }) => {
  await call(classroomsApi.acceptRequest, request).catch(
    failWith('Something went wrong accepting this student'),
  );
  void dispatch(students.fetch(request.id));
  void dispatch(seats.fetch(request.id));
  void dispatch(fetchClassInfo(request.id));
  refresh(insightsApi.insights, classroomsApi.invitations);
});

export const declineRequest = createAsyncThunk('requests/decline', async (request: Request) => {
  await call(classroomsApi.declineRequest, request).catch(
    failWith('Something went wrong declining this student'),
  );
  toast('Declined student request');
});

export const requestsSlice = createSlice({
  name: 'requests',
  initialState: { ...requests.initialState, accepting: [] as number[] },
  reducers: {},
  extraReducers(builder) {
    requests.addCases(builder);
    builder
      .addCase(acceptRequest.pending, (state, { meta }) => void state.accepting.push(meta.arg.studentId))
      .addMatcher(acceptRequest.settled, (state, { meta }) => {
        state.accepting = state.accepting.filter((studentId) => studentId !== meta.arg.studentId);
      })
      .addMatcher(isAnyOf(acceptRequest.fulfilled, declineRequest.fulfilled), (state, { meta }) => {
        state.data = state.data.filter(({ id }) => id !== meta.arg.studentId);
      });
  },
});

function failWith(message: string): (error: unknown) => never {
  return (error) => {
    toast(failureMessage(error, message), 'error');
    throw error;
  };
}
