import { defineConfig } from '@playwright/test';
import journeys from '../playwright.config.ts';

export default defineConfig({ ...journeys, testDir: 'pictures', projects: undefined, workers: 1 });
