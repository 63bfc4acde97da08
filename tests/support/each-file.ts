import { afterEach, beforeAll, vi } from 'vitest';
import { restoreSite, startTestSite } from './site.ts';

// Thousands of test accounts are made, and a hash is meant to be slow. The journeys use the real cost.
vi.mock('@node-rs/argon2', async (original) => {
  const argon2 = await original<typeof import('@node-rs/argon2')>();
  return { ...argon2, hash: (password) => argon2.hash(password, { memoryCost: 8, timeCost: 1 }) };
});

beforeAll(startTestSite);
afterEach(restoreSite);
