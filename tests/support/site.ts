import { inject } from 'vitest';
import { faults } from '#server/demo/stripe/faults.ts';
import { setClock } from '#server/platform/clock.ts';
import { builtAssets } from '#server/platform/http/assets.ts';
import { applySettings, readSettings, settings } from '#server/platform/settings.ts';
import { startSite } from '#server/site.ts';
import { demoDatabase } from './demo-copy.ts';

let starting;
let usualSettings;
let clockOffset = 0;
let stoppedAt;

export let siteUrl = '';

/** One demo site for each worker. Tests share it, and make their own members and classes. */
export async function startTestSite() {
  await (starting ??= start());
}

async function start() {
  const database = await demoDatabase(inject('scratchFolder'));
  siteUrl = (await startSite(readSettings({ ...database, PORT: '0', LOG_LEVEL: 'error' }), builtAssets()))
    .url;
  usualSettings = settings();
  setClock(() => (stoppedAt ?? Date.now()) + clockOffset);
}

/** Lasts until the end of the test, as does `passTime`. */
export function changeSettings(changes) {
  applySettings({ ...settings(), ...changes });
}

export function passTime(milliseconds) {
  clockOffset += milliseconds;
}

/** From here, only `passTime` moves the clock. */
export function stopClockAt(moment) {
  stoppedAt = Date.parse(moment);
  clockOffset = 0;
}

export function restoreSite() {
  Object.assign(faults, { isDown: false, losesReplies: false, dropsWebhooks: false });
  stoppedAt = undefined;
  applySettings(usualSettings);
  clockOffset = 0;
}
