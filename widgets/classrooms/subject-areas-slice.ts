import { createSlice } from '@reduxjs/toolkit';
import { classroomsApi } from '#shared/classrooms/api.ts';
import type { SubjectArea } from '#shared/classrooms/schemas.ts';
import { call } from '../runtime/api.ts';
import { remoteData } from '../runtime/remote.ts';

export const subjectAreaInfo = remoteData<SubjectArea[]>({
  name: 'subjectAreaInfo',
  empty: [],
  load: () => call(classroomsApi.subjectAreas, {}),
  failure: 'Something bad happened while getting subject info',
});

export const subjectAreasSlice = createSlice({
  name: 'subjectAreaInfo',
  initialState: subjectAreaInfo.initialState,
  reducers: {},
  extraReducers: subjectAreaInfo.addCases,
});
