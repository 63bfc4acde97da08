import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const needSite = ['tests/api/**/*.test.ts', 'tests/conventions/**/*.test.ts'];
const importRules = 'tests/conventions/imports.test.ts';

/** They are small files that take the longest, and started last they would leave a core idle. */
class ConventionsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(/conventions|backups/.test(moduleId));
    return (await super.sort(files)).sort((first, second) => isSlow(second) - isSlow(first));
  }
}

export default defineConfig({
  test: {
    // Test files share their worker's modules, and with them one running site and database.
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: ConventionsFirst },
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.{ts,tsx}', importRules] } },
      {
        extends: true,
        test: {
          name: 'api',
          include: needSite,
          exclude: [importRules],
          globalSetup: 'tests/support/whole-run.ts',
          setupFiles: 'tests/support/each-file.ts',
          testTimeout: 60_000,
          hookTimeout: 120_000,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
