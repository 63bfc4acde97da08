import { createAsyncThunk, createSlice } from '@reduxjs/toolkit';
import { billingApi } from '#shared/billing/api.ts';
import type { PaymentInfo, Subscription } from '#shared/billing/schemas.ts';
import { call, failureMessage } from '../runtime/api.ts';
import { remoteData } from '../runtime/remote.ts';
import { toast } from '../ui/toasts.tsx';

export const paymentInfo = remoteData<PaymentInfo | null>({
  name: 'paymentInfo',
  empty: null,
  load: () => call(billingApi.paymentInfo, {}),
  failure: 'Something bad happened while getting user payment info',
});

export const currentSubscription = remoteData<Subscription | null>({
  name: 'subscription',
  empty: null,
  load: () => call(billingApi.subscription, {}),
  failure: 'Something bad happened when getting current subscription',
});

export const setAutoRenew = createAsyncThunk(
  'subscription/setAutoRenew',
  async (wanted: { subscriptionId: number; autoRenew: boolean }) => {
    try {
      return await call(billingApi.setAutoRenew, wanted);
    } catch (error) {
      toast(failureMessage(error), 'error');
      throw error;
    }
  },
);

export const paymentInfoSlice = createSlice({
  name: 'paymentInfo',
  initialState: paymentInfo.initialState,
  reducers: {},
  extraReducers: paymentInfo.addCases,
});

export const subscriptionSlice = createSlice({
  name: 'subscription',
  initialState: { ...currentSubscription.initialState, isSaving: false },
  reducers: {},
  extraReducers(builder) {
    currentSubscription.addCases(builder);
    builder
      .addCase(setAutoRenew.pending, (state, { meta }) => {
        state.isSaving = true;
        if (state.data) state.data.autoRenew = meta.arg.autoRenew;
      })
      .addCase(setAutoRenew.fulfilled, (state, { payload }) => {
        state.isSaving = false;
        if (state.data) state.data.autoRenew = payload.autoRenew;
      })
      .addCase(setAutoRenew.rejected, (state, { meta }) => {
        state.isSaving = false;
        if (state.data) state.data.autoRenew = !meta.arg.autoRenew;
      });
  },
});
