import { expect, test } from 'vitest';
import { readSettings } from '#server/platform/settings.ts';
import { production } from '#tests/support/production.ts';

test('with no settings it is a demo on loopback', () => {
  expect(readSettings({ PORT: ' ' })).toMatchObject({
    mode: 'demo',
    HOST: '127.0.0.1',
    PORT: 3000,
    PAYWALL_DAILY_TIME: 1800,
  });
});

test('NODE_ENV=production means production, unless the mode is set', () => {
  expect(readSettings({ ...production, FERNPATH_MODE: '', NODE_ENV: 'production' }).mode).toBe('production');
  expect(readSettings({ NODE_ENV: 'production', FERNPATH_MODE: 'demo' }).mode).toBe('demo');
});

test('a demo listens beyond loopback only when its mode is set outright', () => {
  expect(() => readSettings({ HOST: '0.0.0.0' })).toThrow('FERNPATH_MODE');
  expect(readSettings({ HOST: '0.0.0.0', FERNPATH_MODE: 'demo' }).HOST).toBe('0.0.0.0');
});

test.each([
  ['PORT', '70000'],
  ['BASE_URL', 'learn.school.example'],
  ['DATABASE_URL', 'mysql://user:hunter2@host'],
  ['FERNPATH_MODE', 'live'],
  ['PAYWALL_DAILY_TIME', '-5'],
  ['SCHOOL_DOMAINS', 'school'],
  ['MICROSOFT_ISSUER', 'http://login.school.example'],
])('a bad %s is named, and its value is not repeated', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2)`));
});

test('half of a pair of keys is refused', () => {
  expect(() => readSettings({ GOOGLE_CLIENT_ID: 'id' })).toThrow('GOOGLE_CLIENT_SECRET must be set together');
});
