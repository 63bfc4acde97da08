import { createSlice } from '@reduxjs/toolkit';
import type { SeatInfo } from '#shared/access/seats.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { call } from '../runtime/api.ts';
import { remoteData } from '../runtime/remote.ts';

export const seats = remoteData<SeatInfo, number>({
  name: 'seats',
  empty: { source: 'none', totalSeats: 0, assignedSeats: 0, availableSeats: 0 },
  load: (id) => call(classroomsApi.seatInfo, { id }),
  failure: 'Something bad happened while getting students',
});

export const seatsSlice = createSlice({
  name: 'seats',
  initialState: seats.initialState,
  reducers: {},
  extraReducers: seats.addCases,
});
