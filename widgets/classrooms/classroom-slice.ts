import { createAsyncThunk, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { Classroom, DashboardInfo } from '#shared/classrooms/schemas.ts';
import { call } from '../runtime/api.ts';
import { remoteData } from '../runtime/remote.ts';

export const dashboardInfo = remoteData<DashboardInfo>({
  name: 'classroom',
  empty: { classrooms: [], removed: [], haveSeenMCAT: true },
  load: () => call(classroomsApi.dashboardInfo, {}),
  failure: 'Something bad happened while getting your classes',
});

export const classroomSlice = createSlice({
  name: 'classroom',
  initialState: {
    ...dashboardInfo.initialState,
    classInfo: null as Classroom | null,
    /** The standard last looked at in each class, by their ids. */
    activeStandards: {} as Partial<Record<number, number>>,
  },
  reducers: {
    classInfoReceived(state, { payload }: PayloadAction<Classroom>) {
      state.classInfo = payload;
      state.activeStandards[payload.Id] = payload.activeStandardId ?? undefined;
    },
    standardActivated(state, { payload }: PayloadAction<{ classroomId: number; standardId: number }>) {
      state.activeStandards[payload.classroomId] = payload.standardId;
    },
  },
  extraReducers: dashboardInfo.addCases,
});

export const { classInfoReceived, standardActivated } = classroomSlice.actions;

/** A failure leaves the class as it was last seen. */
export const fetchClassInfo = createAsyncThunk(
  'classroom/fetchClassInfo',
  async (id: number, { dispatch }) => {
    dispatch(classInfoReceived(await call(classroomsApi.classroom, { id })));
  },
);
